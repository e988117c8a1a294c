#include "Aggregates.h"

#include "Attributes.h"
#include "Traits.h"

#include "llvm/Support/FormatVariadic.h"

using namespace mlir;

namespace foldcheck::oracle {

Tensor filledWith(Evaluation &e, Type type, Element element) {
  if (MemberTypes types = memberTypesOf(type)) {
    Tensors members;
    for (Type member : *types)
      members.push_back(filledWith(e, member, element));
    return Tensor::aggregate(members);
  }
  Shape shape;
  if (std::optional<int64_t> count = traitsOf(type).sizeCount)
    shape = {*count};
  if (auto shaped = dyn_cast<ShapedType>(holderOf(type))) {
    if (!shaped.hasStaticShape()) {
      e.unsupported(e.op->getName().getStringRef() + " of unknown shape");
      return {};
    }
    shape.assign(shaped.getShape().begin(), shaped.getShape().end());
  }
  if (isComplex(type))
    shape.push_back(2);
  return Tensor::splat(storedTypeOf(type)->withIndexWidth(e.indexWidth()),
                       shape, element);
}

Tensor readNestedConstant(Evaluation &e, Attribute attribute, Type type) {
  auto misfit = [&] {
    e.unsupported(llvm::formatv("a constant that is no {0}", type));
    return Tensor();
  };
  auto list = dyn_cast<ArrayAttr>(attribute);
  if (MemberTypes types = memberTypesOf(type); list && types) {
    if (types->size() != list.size())
      return misfit();
    Tensors members;
    for (auto [entry, member] : llvm::zip(list, *types))
      members.push_back(readNestedConstant(e, entry, member));
    return Tensor::aggregate(members);
  }

  Tensors sources;
  for (Attribute entry : list ? list.getValue() : ArrayRef(attribute))
    sources.push_back(readConstant(e, entry));
  Tensors leaves = flatten({filledWith(e, type, {})});
  size_t source = 0;
  int64_t next = 0;
  for (Tensor &leaf : leaves) {
    if (!e.canStore(leaf.size()) || !e.spend(leaf.size()))
      return {};
    for (Element &element : leaf.mutableElements()) {
      if (source == sources.size() || sources[source].size() == 0)
        return misfit();
      ElementType from = sources[source].type(), to = leaf.type();
      if (from != to && (from.isFloat() || to.isFloat()))
        return misfit();
      element = sources[source][next];
      if (from != to)
        element = to.fromInteger(from.toInteger(element));
      if (++next == sources[source].size()) {
        ++source;
        next = 0;
      }
    }
  }
  return source == sources.size() ? unflatten(leaves, type)[0] : misfit();
}

static bool hasMemberAt(Evaluation &e, const Tensor &whole,
                        ArrayRef<int64_t> position) {
  int64_t count = whole.isAggregate() ? std::ssize(whole.members())
                  : whole.rank() == 1 && position.size() == 1 ? whole.size()
                                                              : 0;
  return e.require(position[0] >= 0 && position[0] < count,
                   "a position is out of bounds");
}

Tensor memberAt(Evaluation &e, const Tensor &whole,
                ArrayRef<int64_t> position) {
  if (position.empty() || !hasMemberAt(e, whole, position))
    return whole;
  if (!whole.isAggregate())
    return Tensor::splat(whole.type(), {}, whole[position[0]]);
  return memberAt(e, whole.members()[position[0]], position.drop_front());
}

Tensor withMemberAt(Evaluation &e, const Tensor &whole,
                    ArrayRef<int64_t> position, const Tensor &member) {
  if (position.empty() || !hasMemberAt(e, whole, position))
    return member;
  if (!whole.isAggregate()) {
    Tensor lanes = whole;
    if (e.canStore(lanes.size()))
      lanes.set(position[0], e.carry(member[0], member.type(), whole.type()));
    return lanes;
  }
  Tensors members(whole.members());
  Tensor &changed = members[position[0]];
  changed = withMemberAt(e, changed, position.drop_front(), member);
  return Tensor::aggregate(members);
}

} // namespace foldcheck::oracle
