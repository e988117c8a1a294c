#include "Files.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/raw_ostream.h"

using llvm::createFileError;
using llvm::Error;
using llvm::Expected;
using llvm::StringRef;
namespace sys = llvm::sys;

namespace foldcheck::harness {

Expected<std::string> readFile(StringRef path, uint64_t megabytes) {
  uint64_t limit = llvm::SaturatingMultiply<uint64_t>(megabytes, 1 << 20);
  auto overLimit = [&] {
    return llvm::createStringError("'" + path +
                                   "': over the limit max-file-size=" +
                                   llvm::Twine(megabytes) + " (megabytes)");
  };
  uint64_t size = 0;
  if (path != "-" && !sys::fs::file_size(path, size) && size > limit)
    return overLimit();
  Expected<sys::fs::file_t> file = path == "-"
                                       ? sys::fs::getStdinHandle()
                                       : sys::fs::openNativeFileForRead(path);
  if (!file)
    return createFileError(path, file.takeError());
  llvm::scope_exit close([&] {
    if (path != "-")
      (void)sys::fs::closeFile(*file);
  });

  // A pipe tells no size, and may never end.
  std::string text;
  text.reserve(size);
  std::array<char, 1 << 16> piece{};
  while (true) {
    Expected<size_t> count = sys::fs::readNativeFile(*file, piece);
    if (!count)
      return createFileError(path, count.takeError());
    if (*count == 0)
      break;
    if (text.size() + *count > limit)
      return overLimit();
    text.append(piece.data(), *count);
  }
  if (StringRef mark = "\xEF\xBB\xBF"; StringRef(text).starts_with(mark))
    text.erase(0, mark.size());
  return text;
}

static std::error_code writeAndClose(int descriptor, StringRef contents) {
  llvm::raw_fd_ostream stream(descriptor, /*shouldClose=*/true);
  stream << contents;
  stream.close();
  std::error_code error = stream.error();
  stream.clear_error();
  return error;
}

Error writeFile(StringRef path, StringRef contents) {
  int descriptor = -1;
  // A rename would replace a link, a device or a pipe with a plain file.
  if (sys::fs::file_status status;
      !sys::fs::status(path, status, /*follow=*/false) &&
      !sys::fs::is_regular_file(status)) {
    std::error_code error = sys::fs::openFileForWrite(path, descriptor);
    if (error || (error = writeAndClose(descriptor, contents)))
      return createFileError(path, error);
    return Error::success();
  }
  StringRef folder = sys::path::parent_path(path);
  if (!folder.empty())
    if (std::error_code error = sys::fs::create_directories(folder))
      return createFileError(folder, error);
  // llvm::writeToOutput would take over SIGINT, and end the process on a full
  // disk.
  llvm::SmallString<128> temporary;
  std::error_code error =
      sys::fs::createUniqueFile(path + ".tmp-%%%%%%%%", descriptor, temporary);
  if (error)
    return createFileError(path, error);
  if (error = writeAndClose(descriptor, contents); !error)
    error = sys::fs::rename(temporary, path);
  if (!error)
    return Error::success();
  (void)sys::fs::remove(temporary);
  return createFileError(path, error);
}

Expected<std::vector<std::string>> caseFilesAt(StringRef path) {
  if (!sys::fs::is_directory(path))
    return std::vector{path.str()};
  static const llvm::Regex caseName("\\.mlir(bc)?$|^([a-z]+-)?[0-9a-f]{40}$");
  std::vector<std::string> files;
  std::error_code error;
  for (sys::fs::recursive_directory_iterator entry(path, error, false), end;
       entry != end && !error; entry.increment(error))
    if (caseName.match(sys::path::filename(entry->path())) &&
        !sys::fs::is_directory(entry->path()))
      files.push_back(entry->path());
  if (error)
    return createFileError(path, error);
  llvm::sort(files);
  return files;
}

} // namespace foldcheck::harness
