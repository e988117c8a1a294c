// How often the generator makes each of its choices. Any change here changes
// the case that a seed gives.

#ifndef FOLDCHECK_GENERATORS_POLICY_H
#define FOLDCHECK_GENERATORS_POLICY_H

#include "DataType.h"
#include "Skeleton.h"

namespace foldcheck::generators {

/// How often in a hundred times what a field's name says comes true, where it
/// can.
using Percent = unsigned;
/// For Choices::weighted.
template <size_t Count>
using Weights = std::array<unsigned, Count>;
/// For Choices::pick. A value that stands twice is twice as likely.
template <typename Value, size_t Count>
using Menu = std::array<Value, Count>;

struct Policy {
  static constexpr Percent rateOf(Feature feature) {
    switch (feature) {
    case Feature::Coincidences:
    case Feature::Broadcasting:
      return 55;
    case Feature::Flags:
      return 40;
    case Feature::WideTypes:
      return 28;
    case Feature::RareTypes:
    case Feature::Vectors:
    case Feature::Tensors:
    case Feature::ExtraResults:
    case Feature::Aimed:
      return 20;
    case Feature::InferredSizes:
    case Feature::OrdinaryValues:
      return 15;
    case Feature::DynamicResults:
    case Feature::DynamicArguments:
      return 9;
    case Feature::Corners:
    case Feature::LargeSizes:
    case Feature::ArgumentParameters:
    case Feature::ForeignConstants:
      return 6;
    case Feature::EmptyTensors:
    case Feature::Unranked:
    case Feature::Undefined:
      return 4;
    }
    llvm_unreachable("unknown feature");
  }

  /// The weight of one type of a group, lower where the group has many.
  static constexpr unsigned weightOfType(TypeSet group, bool evenly) {
    switch (group) {
    case types::i32:
    case types::f32:
      return evenly ? 8 : 24;
    case types::i8:
      return evenly ? 8 : 20;
    case types::i1:
      return evenly ? 20 : 12;
    case types::oddInteger:
    case types::oddFloat:
    case types::scaleFloat:
      return 2;
    case types::quantized:
    case types::signedInteger:
    case types::i48:
    case types::fp8:
      return 4;
    case types::unsignedInteger:
      return 7;
    default:
      return evenly ? 8 : 12;
    }
  }

  /// For each LeafStyle, of any operand and of the lead: splat, argument,
  /// dense, neutral, resource, poison, the lead again.
  unsigned leaves[5][2][7] = {
      /*Splats*/ {{80, 0, 0, 15, 0, 0, 5}, {90, 0, 0, 10, 0, 0, 0}},
      /*Constants*/ {{18, 0, 62, 6, 10, 0, 4}, {12, 0, 74, 2, 12, 0, 0}},
      /*Arguments*/ {{0, 85, 0, 0, 0, 0, 15}, {0, 1, 0, 0, 0, 0, 0}},
      /*Identities*/ {{42, 14, 10, 28, 0, 0, 6}, {0, 1, 0, 0, 0, 0, 0}},
      /*Everything*/ {{18, 22, 16, 16, 10, 10, 8}, {16, 32, 18, 10, 14, 10, 0}},
  };

  /// Which ops a case has, and how they are linked.
  struct {
    Weights<8> graphSize = {20, 28, 20, 12, 8, 5, 4, 3}; ///< From one op up.
    Weights<5> leafStyle = {17, 23, 10, 32, 18}; ///< In the order of LeafStyle.
    Percent anyPeerLeads = 30;
    Weights<4> nestedSteps = {2, 5, 2, 1}; ///< From none up.
    Percent extraLink = 25;
    Percent extraLinkTakesResult = 60;
    Percent twinTakesNewLeaf = 50;
    Percent twinSharesOperand = 30;
    Percent fanInRepeatsProducer = 60;
    Percent fanInKeepsLeaves = 30;
    Percent anyOpOverFavourite = 30;
    Percent kinOverFavourite = 60;
    Percent fanInAtStart = 15;
    Percent fanInLater = 4;
    Percent unlinkedStep = 5;
    Percent twin = 20;
    Percent siblingWithBody = 45;
    Percent sibling = 12;
    Percent roundTrip = 22;
    Percent roundTripHasStop = 50;
    Percent roundTripEndsElsewhere = 25;
  } skeletons;

  /// The shapes and sources of new operands.
  struct {
    Weights<8> rank = {62, 64, 36, 20, 12, 3, 2, 1}; ///< 1, 2, 3, 4, 0, 5, 6, 7
    Percent equalSizes = 35;
    Weights<5> size = {30, 36, 22, 9, 3}; ///< From 1 up.
    Menu<int, 4> largeSizes = {16, 16, 64, 128};
    Percent besideLargeSize = 50;
    Percent leadUnlikeFirst = 25;
    Percent unranked = 50;
    Percent dynamicSize = 55;
    Percent crossedBroadcast = 30;
    Percent broadcastAxis = 40;
    Percent parameterIsArgument = 60;
    Percent fixedIsArgument = 30;
    /// Of cases: their constants stand before every loop and branch.
    Percent constantsFirst = 60;
  } operands;

  /// An op's attributes, parameters and results.
  struct {
    Percent coincidenceIfFeatured = 70;
    Percent coincidence = 10;
    Percent optionRepeats = 70;
    Weights<4> tinySize = {35, 35, 22, 8}; ///< From 1 up.
    Percent sizeOfLead = 30;
    Percent castReturnsIfFeatured = 60;
    Percent castReturns = 10;
    Percent castToAnyInScope = 35;
    Percent castToSameType = 25;
    Percent rareTypeIfFeatured = 80;
    Percent resultAsInferred = 60;
    Percent outsideDomain = 50;
    Percent unusualParameter = 55;
    Percent extraResult = 50;
    Percent deadResult = 30;
  } steps;

  /// Single numbers.
  struct {
    Percent negative = 40;
    /// In places from a notable value.
    Menu<int, 9> offsets = {0, 0, 0, 1, -1, 1, -1, 2, -2};
    Percent reducibleNeutral = 22;
    Menu<double, 11> reducibleFloats = {0.5, 2.0, 0.5,  2.0,     -0.5, -2.0,
                                        3.0, 4.0, 0.25, 1.0 / 3, 10.0};
    Percent smallReducibleInteger = 50;
    Percent anySpecialNeutral = 50;
    Percent ordinaryWithAllBits = 60;
    Percent anyLimitExponent = 25;
    /// Random bits, a limit, a tie, the width, a root of the range.
    Weights<5> integerKind = {4, 4, 2, 1, 1};
    Percent tieOfAnyFormat = 15;
    Percent tieAtOverflow = 20;
    Percent tieNearZero = 25;
    /// A half, a limit, a tie, a power of two, a right angle, an end of a
    /// function's range.
    Weights<6> notableFloatKind = {4, 4, 3, 1, 1, 1};
    Percent largeHalf = 30;
    Menu<double, 6> limitOffsets = {0.0, 0.0, -0.5, 0.5, -1.0, 1.0};
    /// Notable, half the bits, any exponent, subnormal, NaN.
    Weights<5> unusualFloatKind = {12, 3, 2, 2, 1};
    /// Ordinary, special, beside a special, random bits, unusual.
    Weights<5> kind = {20, 22, 6, 14, 38};
    /// Equal, negated, a sum or difference or product at a limit, a sum of the
    /// width, a multiple, a fraction, a shift's edge.
    Weights<9> integerRelation = {6, 3, 4, 1, 3, 2, 2, 1, 1};
    Percent tiedQuotient = 40;
    /// Equal, negated, a tied sum, a product or quotient or sum at a limit, a
    /// multiple.
    Weights<7> floatRelation = {5, 3, 4, 2, 1, 1, 1};
    Percent relatedIsNudged = 60;
  } elements;

  /// How the elements of a constant or pin relate.
  struct {
    Percent poolNumberAsItIs = 20;
    Percent sumOfPoolNumbers = 15;
    Percent edgeValueInDomain = 50;
    Percent poolNumberInDomain = 60;
    Percent endOfDomain = 30;
    Percent relatedToPartner = 30;
    Percent relatedToPool = 25;
    Percent oddElementIsLast = 50;
    Percent oddElementIsUnrelated = 50;
    Percent almostSplat = 6;
    Percent echoing = 20;
    /// Of each element of an echoing tensor.
    Percent echo = 40;
  } tensors;

  /// Results that are defined, but say little.
  struct {
    Percent keepsPoison = 15;
    Percent calmsNans = 50;
  } repairs;

  /// The search for a value at which a result changes.
  struct {
    Percent pathEnds = 40;
    Percent upward = 50;
    Percent byClassFirst = 25;
    Percent byClass = 50;
    Percent beyondEdge = 50;
    Percent beforeEdge = 50;
  } aims;

  /// Further sets of arguments.
  struct {
    Percent skipsConstant = 25;
    Percent ordinaryIfLarge = 50;
    Percent ordinary = 10;
    Percent ordinaryMember = 25;
    Percent huddlesAtConstant = 30;
    Percent smallIntegerStays = 50;
    Percent sizeOfItsOwn = 25;
    Percent sizeOne = 20;
    Percent sizeFromNeighbours = 60;
  } inputs;

  /// The bounds of counted loops.
  struct {
    Percent largeStep = 20;
    Menu<int, 9> smallSteps = {1, 1, 1, 2, 2, 3, 4, 7, 20};
    Percent largeStepIsEdgeValue = 50;
    /// Near zero, negative, near the sign bit, near the least, anywhere.
    Weights<5> lowerBound = {30, 25, 15, 10, 20};
    Percent partialLastTrip = 50;
    /// Equal, or reversed by a little, by some steps, by very much.
    Weights<4> emptyBounds = {3, 4, 2, 2};
    Weights<4> trips = {20, 50, 22, 8}; ///< None, up to 4, up to 9, more.
    Percent redrawsStep = 60;
    Percent redrawsShortLoop = 50;
    Percent movesStep = 30;
    Percent movesLowerBound = 40;
    Percent redrawsLowerBound = 50;
  } loops;

  /// Where the next plan comes from.
  struct {
    Percent fromArchive = 55;
    /// So much more in the end, for a subject that tells of many causes.
    Percent moreForCauses = 25;
    unsigned plansToHalfMore = 6000, causesToHalfMore = 24;
    Percent changesStructure = 28;
    Percent surveyOverFreeGraph = 88;
    /// A subject that touches fewer cases is given more of the ops that it
    /// does.
    Percent touchedByNarrowSubject = 20;
    Percent followsInterest = 70;
    /// Any other gets more of the ops that its patterns join.
    Percent followsJointCauses = 50;
    unsigned weightOfJointCause = 4;
    Weights<4> stepsOfInterest = {3, 5, 4, 2}; ///< From the fewest up.
    Percent interestInKin = 50;
    Percent interestGoesOn = 35;
    Percent interestHasProducer = 25;
    /// The archive's single ops, pairs, larger skeletons and mixtures.
    Weights<4> tier = {24, 24, 12, 8};
    /// Beside those: what has fired, and the patterns that have not.
    unsigned shareOfCauses = 170, shareOfPursuit = 40;
    /// How many sound causes one fault makes a cause worth.
    unsigned promiseOfFault = 2;
    unsigned turnsBeforeReview = 24;
    Percent firesSeldom = 35;
    Percent givenUpWhenWorn = 85;
    unsigned turnsToHalfWorn = 4000;
    double leastShareIfCrashing = 0.004;
    double leastShareIfFailing = 0.15;
  } explorer;

  /// Changes to a plan on which a pattern gave up.
  struct {
    /// An op that the pattern's name speaks of, one of kin, one of the dialect,
    /// any.
    Weights<4> producer = {50, 15, 25, 10};
    /// Only the details, any change, a producer, one for each peer.
    Weights<4> move = {25, 20, 45, 10};
    Percent replacesProducer = 25;
    Percent redrawsOtherLeaves = 50;
  } pursuit;

  /// Pairs of ops, and what they grow into.
  struct {
    Percent fanIn = 35;
    Percent siblingIfUnary = 20;
    Percent sibling = 6;
    Percent unaryBesideToo = 40;
    Percent endsAtThree = 40;
    Percent undoes = 60;
    Percent undoesWithSameOp = 50;
    Percent extendsPair = 40;
    Percent twin = 60;
    /// Single ops; pairs of one op, one family, one dialect, any; and an op
    /// before a round trip.
    Weights<6> tour = {26, 12, 28, 24, 10, 16};
    Percent keptByWornTour = 25;
    unsigned roundsToHalfWorn = 30;
  } survey;

  /// Changes to a plan that was rewritten.
  struct {
    Percent keepsConstants = 20;
    Percent attributesWithArguments = 70;
    Percent inEveryStep = 50;
    Percent flagsWithArguments = 75;
    Percent allFeatures = 20;
    Percent oneMoreFeature = 55;
    /// A constant becomes one of another kind: the first six of Source.
    Percent otherConstant = 12;
    Weights<6> constantKind = {2, 0, 2, 3, 3, 3};
    Percent aimed = 30;
    Percent redrawsPayingFeature = 40;
    Percent payingFeature = 55;
    Percent opOfKin = 50;
    /// An operand's kind, the op, a producer, a region, more ops, fewer.
    Weights<6> change = {30, 14, 14, 8, 14, 20};
    Percent linksOperand = 25;
    Percent cutsLink = 20;
    Percent producerIsTwin = 40;
    Percent redrawsTypes = 60;
    Percent redrawsShapes = 30;
    Percent redrawsAttributes = 50;
  } variations;

  /// Changes to a fuzzer's case.
  struct {
    Percent keepsNewlyUndefined = 3;
    Percent keepsUndefined = 25;
    Percent redrawsTensor = 15;
    Weights<6> operandKind = {3, 5, 3, 3, 1, 1}; ///< The first six of Source.
    Percent regeneratesAsKin = 40;
    Percent appendsToAnyValue = 50;
    Percent appendsKin = 50;
    Percent hostForConstant = 25;
    Percent hostForOperand = 70;
    /// Values, an operand's kind, its source, fewer ops, another op, more ops.
    Weights<6> edit = {30, 16, 8, 12, 18, 16};
  } mutations;

  /// Recipes of elementwise ops.
  struct {
    Percent unusualScale = 30;
    Percent scalarCondition = 25;
    Percent perChannel = 35;
    Percent clampHasBound = 65;
    Percent clampJustInsideRange = 20;
    /// Against 1 for each common set of flags.
    unsigned randomFastmath = 4;
  } lanewise;

  /// Recipes that move elements or compute shapes.
  struct {
    Menu<int, 4> castDynamicRates = {0, 50, 50, 100};
    Percent castToUnranked = 15;
    Percent dynamicSplatSize = 60;
    Weights<4> concatOperands = {12, 55, 25, 8}; ///< From one up.
    Menu<int, 4> padRates = {50, 50, 25, 0};
    Weights<3> padAmount = {6, 3, 1}; ///< From 1 up.
    Percent padsWithLeast = 35;
    Percent reshapeReturns = 60;
    /// None, fewer ones, another one, shuffled.
    Weights<4> reshapeChange = {5, 1, 2, 2};
    Menu<int, 3> wholeAxisRates = {30, 30, 70};
    Percent inferredSliceSize = 60;
    Weights<3> tileMultiple = {6, 3, 1}; ///< From 1 up.
    Percent identityPermutation = 8;
    Percent permutationRepeats = 15;
    Percent anySizesInShape = 40;
  } layouts;

  /// Recipes that name places in tensors and vectors.
  struct {
    Menu<int, 5> dynamicRates = {0, 0, 0, 40, 100};
    Percent plainCase = 35;
    Percent plainInSuchCase = 90;
    Percent indexFromScope = 60;
    Percent indexIsDim = 25;
    Percent atStart = 45;
    Percent wholeAxis = 40;
    Percent dropsUnitAxis = 40;
    Menu<int, 8> stride = {1, 1, 1, 1, 2, 2, 3, -1};
    Percent poisonPosition = 4;
    /// Of a place that is copied from an earlier op, one part is redrawn.
    Percent echoDiffers = 40;
    Percent withoutContent = 12;
    Percent behindCast = 15;
    Percent spread = 8;
    Percent spreadBesideSpread = 60;
    Percent scalarRepeats = 50;
    Percent goesBackToSource = 50;
    Percent computedIndex = 8;
    Percent minorIdentity = 55;
    Percent broadcastLane = 15;
    Percent beyondAxis = 15;
    Percent farStart = 6;
    Percent marksInBounds = 65;
    Percent hasMask = 30;
    Percent underMask = 25;
    /// A splat, any lanes, a constant box, a computed box.
    Weights<4> mask = {2, 3, 2, 3};
    Percent adds = 40;
    Percent widens = 20;
    Percent optionalPart = 50;
    Percent rarePart = 20;
  } places;

  /// Recipes of convolutions, pooling and resizing.
  struct {
    Percent singlePoint = 30;
    Weights<3> kernel = {3, 4, 2};   ///< From 1 up.
    Weights<3> dilation = {7, 2, 1}; ///< From 1 up.
    Percent padded = 45;
    Weights<3> stride = {5, 4, 2}; ///< From 1 up.
    Percent pointWithoutStride = 70;
    Percent narrowWeights = 15;
    Percent singleBias = 30;
    Weights<3> transposedStride = {5, 4, 1}; ///< From 1 up.
    Percent transposedPadded = 40;
    Percent unscaled = 40;
    Percent shiftedIfUnscaled = 10;
    Percent shifted = 50;
    Percent unreducedScale = 10;
  } windows;

  /// Recipes of control flow and variables.
  struct {
    Percent bodyInElse = 35;
    Percent caseOneBitOff = 35;
    Percent neutralCase = 45;
    Percent unreachableArm = 20;
    Percent armWithBody = 70;
    Percent secondBlock = 30;
    Percent noInline = 20;
    Percent unsignedLoop = 20;
    Percent computedBound = 15;
    Percent newVariable = 20;
    Percent conditionInScope = 50;
    Percent furtherResult = 20;
    /// 1, 2, 3, 0, 4, 5, 8, 9.
    Weights<8> trips = {4, 4, 4, 3, 2, 1, 1, 1};
    Percent carriesTwo = 35;
    Percent carriesCounter = 10;
    Percent yieldsAnother = 65;
    Percent endIsComputed = 40;
    Percent bodySeesBounds = 35;
    Percent handsOnMore = 45;
    Percent anyParallelBounds = 50;
    Percent threadsStartLater = 30;
    Percent sharedIsUnwritten = 20;
    Percent threadsSkip = 20;
    Percent threadsCoverAxis = 60;
    Percent threadBoundIsValue = 20;
    Percent busyTest = 50;
  } flow;

  /// Recipes of arrays and structs.
  struct {
    Percent array = 60;
    Percent memberIsLead = 40;
    Percent holdsAggregate = 40;
    Percent memberInScope = 50;
    /// An argument, a constant, a blank.
    Weights<3> source = {4, 4, 2};
    Percent bareVector = 40;
    Percent positionRepeats = 75;
    Percent goesDeeper = 60;
    Percent castRegroups = 45;
    Percent splatConstant = 25;
    Percent denseConstant = 60;
    Percent flatConstant = 30;
    Percent constructsVector = 40;
    Percent scalarCondition = 25;
    Percent otherShiftType = 25;
  } aggregates;

  /// Recipes of affine expressions, index ops and loops.
  struct {
    Percent edgeFactor = 8;
    Percent operandInScope = 55;
    Percent edgeOperand = 30;
    Percent operandIsArgument = 70;
    /// From one up.
    Weights<3> operands = {4, 4, 2};
    Percent boundAsSymbol = 60;
    Percent semiAffine = 35;
    Percent secondSymbolicFactor = 50;
    Percent productOfFactors = 20;
    Percent hasOffset = 50;
    Percent partRepeats = 20;
    Percent leafIsFactor = 15;
    /// Sum, difference, offset, product, negation, floordiv, ceildiv, mod.
    Weights<8> node = {5, 2, 2, 4, 1, 3, 2, 3};
    Percent linear = 25;
    /// From none up.
    Weights<5> depth = {1, 4, 5, 4, 2};
    /// Its own, a constant, an earlier one with an offset.
    Weights<3> furtherResult = {4, 3, 2};
    Percent unitBasis = 15;
    Percent computedBasis = 20;
    Percent basisDeparts = 12;
    Percent basisRegroups = 35;
    /// From one up.
    Weights<4> digits = {1, 5, 4, 2};
    Percent outerBound = 50;
    Percent zeroDigit = 15;
    Percent digitBefore = 35;
    Percent runStartsLater = 35;
    Percent runGoesOn = 85;
    Percent secondDigit = 85;
    Percent digitAfter = 30;
    Percent disjoint = 55;
    Percent digitInRange = 50;
    Percent negativeDigit = 25;
    /// From one up.
    Weights<3> constraints = {5, 4, 1};
    Percent constraintFacesEarlier = 40;
    Percent equality = 30;
    Percent plainLoop = 60;
    Percent expressionDecides = 65;
    /// Constants, a minimum, a maximum, both, a window, an open end.
    Weights<6> bounds = {8, 3, 2, 1, 3, 3};
  } affine;

  /// Recipes of ops that are indexing maps and a rule for elements.
  struct {
    Percent emptyDestination = 60;
    Percent leadTakesAnyPlace = 35;
    Percent spareElement = 30;
    Percent leadRepeats = 15;
    Percent otherOutputType = 35;
    Percent outputOfSameKind = 75;
    Percent unsignedCast = 30;
    Percent transposedFactor = 25;
    Percent broadcastMap = 40;
    Percent loopIsKept = 55;
    Percent permutedMap = 35;
    Percent unsortedAxes = 30;
    Percent inputIsUnused = 10;
    Percent readsIndex = 25;
    Percent capturesValue = 15;
    Percent sharesResult = 30;
    Percent termsShuffled = 30;
    Percent castsDiffer = 10;
    Percent productMultiplies = 85;
    Percent unaryOp = 20;
    Percent productAdds = 80;
    Percent orderlessReduction = 80;
    Percent accumulatorIsSecond = 30;
    Percent keepsOutput = 4;
    Percent secondInput = 65;
    Percent leadAxisIsFixed = 12;
    Percent furtherLoop = 25;
    /// From none up.
    Weights<3> furtherInputs = {4, 5, 1};
    Percent oddAxis = 18;
    Percent reduces = 30;
    Percent secondOutput = 15;
    Percent outputMapIsLeads = 50;
    Percent oddOutputAxis = 6;
    Percent likeProduct = 35;
    Percent nearlyNamed = 15;
    Percent otherWindow = 25;
    Percent likeNamedOp = 25;
    Percent reductionOverwrites = 5;
    Percent readsOutput = 15;
    Percent outerPermutation = 45;
    Percent tilingRepeats = 85;
    Percent needlessPadding = 35;
    Percent dropsPadding = 45;
  } structured;
};

inline constexpr Policy policy;

} // namespace foldcheck::generators

#endif // FOLDCHECK_GENERATORS_POLICY_H
