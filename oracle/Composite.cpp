#include "Composite.h"

#include "mlir/Dialect/LLVMIR/LLVMTypes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace foldcheck::oracle {

/// In one aggregate, at all depths. It also ends a type that contains itself.
static constexpr size_t mostMembers = 1024;

bool isComplex(Type type) {
  if (auto ranked = dyn_cast<RankedTensorType>(type))
    type = ranked.getElementType();
  else if (auto unranked = dyn_cast<UnrankedTensorType>(type))
    type = unranked.getElementType();
  return isa<ComplexType>(type);
}

static auto &registeredAggregates() {
  static std::vector<std::function<MemberTypes(Type)>> functions;
  return functions;
}

void registerAggregates(std::function<MemberTypes(Type)> membersOf) {
  registeredAggregates().push_back(std::move(membersOf));
}

MemberTypes memberTypesOf(Type type) {
  if (auto tuple = dyn_cast<TupleType>(type))
    return SmallVector<Type>(tuple.getTypes());
  if (auto record = dyn_cast<LLVM::LLVMStructType>(type);
      record && !record.isOpaque())
    return SmallVector<Type>(record.getBody());
  if (auto array = dyn_cast<LLVM::LLVMArrayType>(type);
      array && array.getNumElements() <= mostMembers)
    return SmallVector<Type>(array.getNumElements(), array.getElementType());
  for (const auto &membersOf : registeredAggregates())
    if (MemberTypes members = membersOf(type))
      return members;
  return std::nullopt;
}

bool hasComposites(Operation *op) {
  return llvm::any_of(op->getOperandTypes(), isComposite) ||
         llvm::any_of(op->getResultTypes(), isComposite);
}

std::optional<ElementType> storedTypeOf(Type type) {
  if (std::optional<ElementType> element = ElementType::of(type))
    return element;
  if (isComplex(type)) {
    std::optional<ElementType> part = ElementType::of(
        cast<ComplexType>(getElementTypeOrSelf(type)).getElementType());
    // MLIR lays down no layout for constants of complex<i1>.
    return part && part->width > 1 ? part : std::nullopt;
  }
  MemberTypes members = memberTypesOf(type);
  if (!members)
    return std::nullopt;
  for (size_t index = 0; index < members->size(); ++index) {
    Type member = (*members)[index];
    if (MemberTypes nested = memberTypesOf(member))
      members->append(*nested);
    else if (!storedTypeOf(member))
      return std::nullopt;
    if (members->size() > mostMembers)
      return std::nullopt;
  }
  return Tensor::aggregate({}).type();
}

ArrayRef<int64_t> shapeIn(const Tensor &value, Type type) {
  return value.shape().drop_back(isComplex(type));
}

Tensor partOf(const Tensor &complex, unsigned part) {
  ArrayRef<int64_t> shape = complex.shape().drop_back();
  if (complex.isSplat())
    return Tensor::splat(complex.type(), shape, complex[0]);
  Tensor result = Tensor::dense(complex.type(), shape);
  for (auto [index, element] : llvm::enumerate(result.mutableElements()))
    element = complex[static_cast<int64_t>(2 * index + part)];
  return result;
}

static bool areOneSplat(const Tensor &real, const Tensor &imaginary) {
  return real.isSplat() && imaginary.isSplat() && real[0] == imaginary[0];
}

Tensor complexOf(const Tensor &real, const Tensor &imaginary) {
  Shape shape(real.shape());
  shape.push_back(2);
  if (areOneSplat(real, imaginary))
    return Tensor::splat(real.type(), shape, real[0]);
  Tensor result = Tensor::dense(real.type(), shape);
  for (auto [index, element] : llvm::enumerate(result.mutableElements()))
    element = (index % 2 ? imaginary : real)[static_cast<int64_t>(index / 2)];
  return result;
}

void Evaluation::produceComplex(const Tensor &real, const Tensor &imaginary) {
  if (real.type() != imaginary.type() || real.shape() != imaginary.shape())
    unsupported("complex parts that differ in type or shape");
  else if (areOneSplat(real, imaginary) || canStore(sizeOf({real.size(), 2})))
    produce(complexOf(real, imaginary));
}

Tensors flatten(Tensors values) {
  if (llvm::none_of(values,
                    [](const Tensor &value) { return value.isAggregate(); }))
    return values;
  Tensors flat;
  for (const Tensor &value : values)
    if (value.isAggregate())
      flat.append(flatten(Tensors(value.members())));
    else
      flat.push_back(value);
  return flat;
}

/// An aggregate that the oracle lacks is not taken apart: it may have no end.
static MemberTypes interpretedMembersOf(Type type) {
  MemberTypes members = memberTypesOf(type);
  return members && storedTypeOf(type) ? members : std::nullopt;
}

SmallVector<FlatType> flatTypesOf(TypeRange types) {
  SmallVector<FlatType> flat;
  for (unsigned place = 0; place < types.size(); ++place) {
    MemberTypes members = interpretedMembersOf(types[place]);
    if (!members) {
      flat.push_back({types[place], {place}});
      continue;
    }
    for (FlatType &member : flatTypesOf(*members)) {
      member.path.insert(member.path.begin(), place);
      flat.push_back(std::move(member));
    }
  }
  return flat;
}

static Tensors takeValues(MutableArrayRef<Tensor> &flat, TypeRange types) {
  Tensors values;
  for (Type type : types)
    if (MemberTypes members = interpretedMembersOf(type))
      values.push_back(Tensor::aggregate(takeValues(flat, *members)));
    else
      values.push_back(std::move(flat.consume_front()));
  return values;
}

Tensors unflatten(Tensors values, TypeRange types) {
  if (llvm::none_of(types, memberTypesOf))
    return values;
  MutableArrayRef<Tensor> rest = values;
  Tensors whole = takeValues(rest, types);
  llvm::append_range(whole, rest);
  return whole;
}

namespace {
/// Its type is the mark that takesComposites looks for.
struct CompositeMeaning {
  Meaning meaning;
  void operator()(Evaluation &evaluation) const { meaning(evaluation); }
};
} // namespace

Meaning withComposites(Meaning meaning) {
  return CompositeMeaning{std::move(meaning)};
}

bool takesComposites(const Meaning &meaning) {
  return meaning.target<CompositeMeaning>() != nullptr;
}

static Tensors resultsOnPart(Evaluation &e, const Meaning &meaning,
                             unsigned part) {
  Tensors operands;
  for (auto [operand, type] : llvm::zip(e.operands, e.op->getOperandTypes()))
    operands.push_back(isComplex(type) ? partOf(operand, part) : operand);
  return e.resultsOf(meaning, operands);
}

Meaning partwise(Meaning meaning) {
  return withComposites([meaning = std::move(meaning)](Evaluation &e) {
    if (!e.hasComposites())
      return meaning(e);
    if (llvm::any_of(e.op->getOperandTypes(), memberTypesOf) ||
        llvm::any_of(e.op->getResultTypes(), memberTypesOf))
      return e.unsupportedTypes();
    Tensors reals = resultsOnPart(e, meaning, 0);
    Tensors imaginaries = resultsOnPart(e, meaning, 1);
    if (e.stopped())
      return;
    for (auto [type, real, imaginary] :
         llvm::zip(e.op->getResultTypes(), reals, imaginaries))
      if (isComplex(type))
        e.produceComplex(real, imaginary);
      else
        e.produce(real);
  });
}

} // namespace foldcheck::oracle
