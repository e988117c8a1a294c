#include <foldcheck/harness/process/Turns.h>
#include <foldcheck/harness/process/Wire.h>
#include <foldcheck/harness/process/Worker.h>

#include <gtest/gtest.h>

#include <csignal>
#include <map>

using namespace foldcheck::harness;

namespace {
struct Parcel {
  std::string text;
  std::map<std::pair<int, std::string>, std::vector<double>> rows;
  std::optional<std::variant<bool, std::string>> choice;

  bool operator==(const Parcel &) const = default;
  FOLDCHECK_WIRE(text, rows, choice)
};

/// Serves all who wait at once, as a tool does.
struct Counter {
  void serve() {
    size_t round = batches.size();
    ++waiting;
    waitForOthers();
    if (round == batches.size())
      batches.push_back(std::exchange(waiting, 0));
  }

  std::vector<size_t> batches;
  size_t waiting = 0;
};
} // namespace

TEST(Wire, CarriesNestedValuesAndAnyBytes) {
  Parcel parcel{std::string("a\0\xff\n", 4),
                {{{-1, "x"}, {0.5, -0.0}}, {{2, ""}, {}}},
                std::string("chosen")};
  EXPECT_EQ(wire::decode<Parcel>(wire::encode(parcel)), parcel);
  EXPECT_EQ(wire::decode<Parcel>(wire::encode(Parcel())), Parcel());
}

TEST(Wire, LeavesAFrameThatIsCutShort) {
  std::string whole = wire::frame(std::string("first"));
  std::string bytes = whole + whole;
  for (size_t size = whole.size(); size < bytes.size(); ++size) {
    llvm::StringRef unread = llvm::StringRef(bytes).take_front(size);
    EXPECT_EQ(wire::takeFrame<std::string>(unread), "first");
    EXPECT_EQ(wire::takeFrame<std::string>(unread), std::nullopt);
    EXPECT_EQ(unread.size(), size - whole.size());
  }
}

TEST(Turns, StepsThatNeverWaitRunInOrderAndStopAtTheFirstHit) {
  std::vector<size_t> tried;
  auto isThree = [&](size_t index) {
    tried.push_back(index);
    return index == 3;
  };
  EXPECT_EQ(findFirstInTurn(9, isThree), 3U);
  EXPECT_EQ(tried, (std::vector<size_t>{0, 1, 2, 3}));
}

TEST(Turns, NestedLoopsShareTheirBatches) {
  Counter counter;
  forEachInTurn(5, [&](size_t) {
    counter.serve();
    forEachInTurn(3, [&](size_t) { counter.serve(); });
    counter.serve();
  });
  EXPECT_EQ(counter.batches, (std::vector<size_t>{5, 15, 5}));
}

TEST(Turns, WidthBoundsABatch) {
  Counter counter;
  forEachInTurn(10, [&](size_t) { counter.serve(); }, /*width=*/4);
  EXPECT_EQ(counter.batches, (std::vector<size_t>{4, 4, 2}));
}

TEST(Turns, TheLowestHitWinsThoughItEndsLast) {
  Counter counter;
  auto test = [&](size_t index) {
    for (size_t round = index; round < 4; ++round)
      counter.serve();
    return index > 0;
  };
  EXPECT_EQ(findFirstInTurn(4, test), 1U);
}

TEST(Worker, BlamesTheTaskThatDiedAmongThoseThatWaited) {
  std::string results;
  auto run = [](size_t index) {
    waitForOthers();
    if (index == 2)
      raise(SIGSEGV);
    waitForOthers();
    return std::to_string(index);
  };
  auto done = [&](size_t, TaskResult result) {
    const auto *text = std::get_if<std::string>(&result);
    results += text ? *text : "x";
  };
  runInWorkers({5, run, done}, {});
  EXPECT_EQ(results, "01x34");
}

TEST(Supervisor, KeepsEachChildsOutputLogAndEndApart) {
  auto body = [](unsigned index, int output) {
    writeAll(output, std::string(100'000, static_cast<char>('a' + index)));
    llvm::errs() << "log " << index;
    return static_cast<int>(index);
  };
  std::vector<ChildResult> ends = runChildren(2, body, {});
  EXPECT_TRUE(ends[0].succeeded());
  EXPECT_EQ(ends[1].describeEnd(), "exited with code 1");
  EXPECT_EQ(ends[1].output, std::string(100'000, 'b'));
  EXPECT_EQ(ends[0].log, "log 0");
}

TEST(Program, IsLoadedOnceAndEachRunHasItsOwnArgumentsAndInput) {
  auto run = [](const std::string &script, llvm::StringRef input = "") {
    return runProgram({"/bin/sh", "-c", script}, input, {});
  };
  std::string server = run("echo $PPID").output;
  EXPECT_EQ(run("cat", "a long first input").output, "a long first input");
  EXPECT_EQ(run("cat", "short").output, "short");
  EXPECT_EQ(run("exit 3").code, 3);
  EXPECT_EQ(run("kill -SEGV $$").end, ChildResult::End::Signalled);
  EXPECT_EQ(run("env | grep -c -e /proc/self/fd -e FORK_SERVER").output, "0\n");
  EXPECT_EQ(run("echo $PPID").output, server);
}
