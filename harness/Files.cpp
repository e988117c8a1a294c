#include "Files.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace foldcheck::harness {

Expected<std::string> readFile(StringRef path, uint64_t megabytes) {
  uint64_t size = 0;
  if (!sys::fs::file_size(path, size) && size >> 20 >= megabytes)
    return createStringError("'" + path + "': over the limit max-file-size=" +
                             Twine(megabytes) + " (megabytes)");
  ErrorOr<std::unique_ptr<MemoryBuffer>> buffer =
      MemoryBuffer::getFileOrSTDIN(path);
  if (!buffer)
    return createFileError(path, buffer.getError());
  StringRef text = (*buffer)->getBuffer();
  text.consume_front("\xEF\xBB\xBF");
  return text.str();
}

Error writeFile(StringRef path, StringRef contents) {
  StringRef folder = sys::path::parent_path(path);
  if (!folder.empty())
    if (std::error_code error = sys::fs::create_directories(folder))
      return createFileError(folder, error);
  // llvm::writeToOutput would take over SIGINT, and end the process on a full
  // disk.
  int descriptor = -1;
  SmallString<128> temporary;
  std::error_code error =
      sys::fs::createUniqueFile(path + ".tmp-%%%%%%%%", descriptor, temporary);
  if (error)
    return createFileError(path, error);
  raw_fd_ostream stream(descriptor, /*shouldClose=*/true);
  stream << contents;
  stream.close();
  error =
      stream.has_error() ? stream.error() : sys::fs::rename(temporary, path);
  stream.clear_error();
  if (!error)
    return Error::success();
  (void)sys::fs::remove(temporary);
  return createFileError(path, error);
}

Expected<std::vector<std::string>> caseFilesAt(StringRef path) {
  if (!sys::fs::is_directory(path))
    return std::vector{path.str()};
  static const Regex caseName("\\.mlir(bc)?$|^([a-z]+-)?[0-9a-f]{40}$");
  std::vector<std::string> files;
  std::error_code error;
  for (sys::fs::recursive_directory_iterator entry(path, error, false), end;
       entry != end && !error; entry.increment(error))
    if (caseName.match(sys::path::filename(entry->path())) &&
        !sys::fs::is_directory(entry->path()))
      files.push_back(entry->path());
  if (error)
    return createFileError(path, error);
  sort(files);
  return files;
}

} // namespace foldcheck::harness
