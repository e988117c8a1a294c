#include <foldcheck/harness/process/Worker.h>

#include <gtest/gtest.h>

#include <cstdlib>

using namespace foldcheck::harness;

TEST(Worker, BlamesTheTaskThatItWasPreparing) {
  constexpr size_t count = 40, culprit = 21;
  std::vector<bool> isPrepared(count);
  Preparation prepare = [&](size_t index) {
    if (index == culprit)
      std::abort();
    isPrepared[index] = true;
  };
  std::vector<std::string> results;
  runInWorkers({.count = count,
                .run =
                    [&](size_t index) {
                      return std::string(isPrepared[index] ? "prepared"
                                                           : "plain");
                    },
                .done =
                    [&](size_t index, TaskResult result) {
                      EXPECT_EQ(index, results.size());
                      const auto *text = std::get_if<std::string>(&result);
                      results.push_back(text ? *text : "died");
                    },
                .preparations = prepare},
               {});
  // The rows are 1, 2, 4, 8 and 16 tasks long, and the last holds the culprit.
  std::vector<std::string> expected(count, "plain");
  std::fill_n(expected.begin(), 15, "prepared");
  expected[culprit] = "died";
  EXPECT_EQ(results, expected);
}
