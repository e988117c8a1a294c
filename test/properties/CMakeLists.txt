foldcheck_add_test(foldcheck-properties LABEL property
  SOURCES FamilyTest.cpp SuiteTest.cpp
  LIBRARIES foldcheck::harness foldcheck::folders)

foldcheck_add_test(planted-properties LABEL property SOURCES PlantedTest.cpp
                   LIBRARIES foldcheck::harness foldcheck-planted)
