// One execution of a StableHLO op, and the entry that makes it a meaning.
//
// An op is written once, as a kernel. Run plainly, a kernel gives the reference
// result. Run for a freedom, it also says how far each element may stray, and
// gives the results of other schedules.

#ifndef FOLDCHECK_STABLEHLO_MEANINGS_RUN_H
#define FOLDCHECK_STABLEHLO_MEANINGS_RUN_H

#include <foldcheck/harness/Extension.h>

#include <cmath>

namespace foldcheck::stablehlo {

using Sizes = llvm::ArrayRef<int64_t>;
using oracle::Element;
using oracle::ElementType;
using oracle::FloatFormat;
using oracle::Freedom;
using oracle::Shape;
using oracle::Tensor;
using oracle::Wide;

/// A tensor whose elements may be complex.
struct Array {
  Tensor stored;
  bool isComplex = false;

  unsigned parts() const { return isComplex ? 2 : 1; }
  ElementType type() const { return stored.type(); }
  Sizes shape() const { return stored.shape().drop_back(isComplex); }
  int64_t rank() const { return stored.rank() - isComplex; }
  int64_t size() const { return stored.size() / parts(); }
  bool hasElementsOf(const Array &other) const {
    return type() == other.type() && isComplex == other.isComplex;
  }
  Element at(int64_t index, unsigned part = 0) const {
    return stored[index * parts() + part];
  }
  void copy(int64_t to, const Array &from, int64_t index) {
    for (unsigned part = 0; part < parts(); ++part)
      stored.set(to * parts() + part, from.at(index, part));
  }
  Array scalarAt(int64_t index) const;
};

/// The values that an element may have besides the reference's.
struct Leeway {
  Freedom freedom = Freedom::Tolerance;
  double low = HUGE_VAL, high = -HUGE_VAL;
  bool isAny = false;

  static Leeway any() { return {Freedom::ImplementationDefined, 0, 0, true}; }
  /// An infinity counts as the next float after the largest.
  static Leeway around(double value, double distance, const FloatFormat &format,
                       Freedom freedom = Freedom::Tolerance);
  explicit operator bool() const { return isAny || low <= high; }
};

/// The spacing of floats at `value`.
double ulpAt(const FloatFormat &format, double value);

class Run {
public:
  Run(oracle::Evaluation &e, bool dequantizes);

  oracle::Evaluation &e;
  /// Already dequantized, if the op computes.
  llvm::SmallVector<Array, 3> operands;

  /// The schedule to follow, where the implementation has a choice, and how
  /// many the kernel knows. The first is the reference's.
  unsigned schedule = 0, schedules = 1;
  /// For the first result's stored elements. Null in a plain run.
  std::vector<Leeway> *leeways = nullptr;
  oracle::FreedomOptions options;

  void allow(int64_t index, Leeway leeway) const;
  /// How many ulps an inexact function may be off.
  double ulpsIn(const FloatFormat &format) const;

  /// Nothing verifies an op whose dialect is not linked, so kernels do. These
  /// are false once the run has stopped for any reason.
  bool wellFormed(bool holds) const;
  bool shapesAgree(bool holds) const;
  /// Whether these are distinct axes of that rank.
  bool areAxes(Sizes axes, int64_t rank) const;

  bool has(llvm::StringRef attribute) const;
  bool flag(llvm::StringRef attribute) const;
  int64_t integer(llvm::StringRef attribute,
                  std::optional<int64_t> fallback = std::nullopt) const;
  Shape list(llvm::StringRef attribute) const;
  /// A list that must have `count` entries, all `fallback` if it is absent.
  Shape list(llvm::StringRef attribute, int64_t count, int64_t fallback) const;
  /// What stands between the brackets of one of the dialect's own attributes.
  std::string text(llvm::StringRef attribute) const;
  /// The case of an enumeration. Empty if it is absent.
  std::string word(llvm::StringRef attribute) const;
  /// The numbers after `key =` in such a text.
  Shape field(llvm::StringRef text, llvm::StringRef key) const;
  int64_t numberField(llvm::StringRef text, llvm::StringRef key) const;
  /// An element that steers the op, and all those of an operand.
  Wide indexAt(const Array &indices, int64_t index) const;
  Shape sizesIn(const Array &operand) const;

  /// A quantized result's expressed type, if the op computes.
  ElementType resultType(unsigned result = 0) const;
  bool isComplexResult(unsigned result = 0) const;
  /// The result's declared shape, which must be static.
  Shape resultShape() const;
  /// Zeros of a result's type.
  std::optional<Array> allocate(Sizes shape, unsigned result = 0) const;
  /// Quantizes it, if need be.
  void produce(Array result) const;

  /// Visits coordinates in row-major order, until the run stops.
  void forEach(Sizes shape,
               llvm::function_ref<void(const Shape &, int64_t)> visit) const;

private:
  int64_t bounded(Wide number) const;

  bool dequantizes;
};

/// The row-major position of some coordinates.
int64_t positionOf(Sizes shape, Sizes coordinates);
/// The entries of `values` at these places.
Shape entriesAt(Sizes values, Sizes places);
/// The axes of that rank that are in neither list.
Shape otherAxes(int64_t rank, Sizes first, Sizes second = {});

/// As stablehlo.convert does it.
Element convertElement(const Run &run, Element element, ElementType from,
                       ElementType to, Leeway &leeway);

/// One axis of a sliding window.
struct WindowAxis {
  int64_t size, window, stride = 1, low = 0, high = 0;
  int64_t baseDilation = 1, windowDilation = 1;

  bool isValid() const {
    return window >= 0 && stride > 0 && baseDilation > 0 && windowDilation > 0;
  }
  int64_t windows() const;
  /// Where a place in a window lies in the operand; negative in the padding.
  int64_t source(int64_t number, int64_t place) const;
};

using Kernel = std::function<void(Run &)>;

struct Entry {
  static constexpr int many = -1;

  /// Without the dialect's name.
  llvm::StringRef name;
  /// `many` is at least one, and leaves the number of results to the kernel.
  int operands;
  Kernel kernel;
  oracle::OpTraits traits = {};
  /// What the specification leaves open, in words. Empty if nothing.
  llvm::StringRef freedom = "";
  /// It works on the numbers that quantized elements stand for.
  bool computes = false;
  unsigned regions = 0;
  /// The name of a result of another schedule.
  Freedom scheduleFreedom = Freedom::AccumulationOrder;
};

using Definitions = std::vector<OpDefinition>;

void define(Definitions &ops, Entry entry);
/// For an op that needs no kernel.
void define(Definitions &ops, llvm::StringRef name, oracle::Meaning meaning,
            oracle::OpTraits traits = {});

/// The traits of an op whose attributes tie it to its sizes.
oracle::OpTraits withFixedSizes(oracle::OpTraits traits = {});

void defineElementwise(Definitions &ops);
void defineLayout(Definitions &ops);
void defineRegions(Definitions &ops);
void defineLinearAlgebra(Definitions &ops);

} // namespace foldcheck::stablehlo

#endif // FOLDCHECK_STABLEHLO_MEANINGS_RUN_H
