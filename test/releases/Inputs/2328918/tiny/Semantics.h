#ifndef TINY_SEMANTICS_H
#define TINY_SEMANTICS_H

#include <foldcheck/harness/Extension.h>

std::vector<foldcheck::OpDefinition> tinyOps();

#endif // TINY_SEMANTICS_H
