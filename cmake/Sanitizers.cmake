option(FOLDCHECK_SANITIZE "Build with ASan and UBSan, and coverage in folders/" OFF)

# Gives libFuzzer the target's edges, in a sanitised build.
function(foldcheck_guide_fuzzer_by target)
  if(FOLDCHECK_SANITIZE)
    target_compile_options(${target} PRIVATE
                           -fsanitize-coverage=inline-8bit-counters,pc-table)
  endif()
endfunction()

if(FOLDCHECK_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize=vptr
                 -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
  add_library(foldcheck-sanitizer-defaults OBJECT
              ${PROJECT_SOURCE_DIR}/fuzz/SanitizerDefaults.cpp)
  # Only a program can give its sanitizers their defaults.
  target_sources(foldcheck-mlir INTERFACE
    "$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:$<TARGET_OBJECTS:foldcheck-sanitizer-defaults>>")
  cmake_language(DEFER CALL foldcheck_guide_fuzzer_by foldcheck-folders)
endif()
