# Users' own targets link this too.
foldcheck_add_library(fuzzing CaseFuzzer.cpp Features.cpp Invocation.cpp Recorder.cpp)
target_link_libraries(foldcheck-fuzzing PUBLIC foldcheck::harness foldcheck::folders)

if(NOT FOLDCHECK_BUILD_TESTS)
  return()
endif()

include(CheckCXXSourceCompiles)
set(CMAKE_REQUIRED_LINK_OPTIONS -fsanitize=fuzzer)
check_cxx_source_compiles([[
  extern "C" int LLVMFuzzerTestOneInput(const char *, unsigned long) { return 0; }
]] FOLDCHECK_HAS_LIBFUZZER)
if(NOT FOLDCHECK_HAS_LIBFUZZER)
  message(NOTICE "Skipping the fuzz targets: this compiler has no libFuzzer")
  return()
endif()

add_custom_target(fuzzers)

function(foldcheck_add_fuzzer name)
  set(target foldcheck-fuzz-${name})
  add_executable(${target} ${ARGN})
  # libFuzzer brings UBSan's signal handler even to a build without sanitizers.
  if(NOT FOLDCHECK_SANITIZE)
    target_sources(${target} PRIVATE SanitizerDefaults.cpp)
  endif()
  target_link_libraries(${target} PRIVATE foldcheck-fuzzing)
  target_link_options(${target} PRIVATE -fsanitize=fuzzer)
  foldcheck_use_mlir(${target})
  add_dependencies(fuzzers ${target})
endfunction()

foldcheck_add_fuzzer(suite SuiteTarget.cpp)
foldcheck_add_fuzzer(ops OpsTarget.cpp)
foldcheck_add_fuzzer(pipeline PipelineTarget.cpp)
foldcheck_add_fuzzer(parsers ParsersTarget.cpp)

if(FOLDCHECK_SANITIZE)
  # Copies with coverage, which the linker prefers to the library's.
  set(parsers ir/CaseHeader.cpp finding/Finding.cpp finding/KnownFindings.cpp
              run/RunRecord.cpp run/Tally.cpp)
  list(TRANSFORM parsers PREPEND ${PROJECT_SOURCE_DIR}/harness/)
  target_sources(foldcheck-fuzz-parsers PRIVATE ${parsers})
  foldcheck_guide_fuzzer_by(foldcheck-fuzz-parsers)
endif()
