// Linked into every program of a sanitised build.

/// The prebuilt MLIR is not instrumented: it would not undo the poisoning done
/// by its own headers in our code, and its passes leak. The exit code is
/// libFuzzer's own for a crash.
extern "C" const char *__asan_default_options() {
  return "allow_user_poisoning=0:detect_container_overflow=0:detect_leaks=0:"
         "quarantine_size_mb=32:exitcode=77";
}

extern "C" const char *__ubsan_default_options() {
  return "print_stacktrace=1:report_error_type=1:exitcode=77";
}
