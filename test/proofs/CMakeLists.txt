foldcheck_add_lit_suite(proofs)

add_test(NAME proofs.identities
         COMMAND ${PROJECT_SOURCE_DIR}/ci/prove-identities --quick ${PROJECT_BINARY_DIR}/bin)
set_tests_properties(proofs.identities PROPERTIES LABELS proofs)
