foldcheck_add_test(generators-test
  SOURCES ExplorerTest.cpp GeneratorTest.cpp InputsTest.cpp MutatorTest.cpp
          NeighboursTest.cpp SweepTest.cpp ValuesTest.cpp
  LIBRARIES foldcheck::generators)
foldcheck_add_test(generators-recipe-test
  SOURCES RecipeTest.cpp
  LIBRARIES foldcheck::generators)

foldcheck_add_lit_suite(generators)
