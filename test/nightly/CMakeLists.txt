find_package(Python3 REQUIRED COMPONENTS Interpreter)

function(foldcheck_add_script_test name label)
  add_test(NAME nightly.${name}
           COMMAND Python3::Interpreter -B -m unittest -v test_${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(nightly.${name} PROPERTIES LABELS ${label} TIMEOUT 900
                       ENVIRONMENT "FOLDCHECK_BUILD=${PROJECT_BINARY_DIR};FOLDCHECK_CHROMIUM=${FOLDCHECK_CHROMIUM}"
                       ENVIRONMENT_MODIFICATION "PATH=path_list_prepend:${LLVM_TOOLS_BINARY_DIR}")
endfunction()

find_program(FOLDCHECK_CHROMIUM NAMES chromium chromium-browser google-chrome)

foldcheck_add_script_test(corpus nightly)
foldcheck_add_script_test(report nightly)
foldcheck_add_script_test(durability nightly)
if(TARGET fuzzers)
  foldcheck_add_script_test(fuzzers fuzz)
  foldcheck_add_script_test(night nightly)
endif()
if(FOLDCHECK_CHROMIUM)
  foldcheck_add_script_test(page browser)
else()
  message(NOTICE "Skipping the test of the report's page: Chromium is missing")
endif()
