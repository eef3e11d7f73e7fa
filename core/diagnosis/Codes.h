#pragma once

#include "layers/Problem.h"

/// The codes that only diagnosis gives. Like those of analysis they never change, and each has an explanation.
namespace netloom::code {

inline constexpr std::string_view activationBeforeLoss = "activation-before-loss";
inline constexpr std::string_view allFrozen = "all-frozen";
inline constexpr std::string_view badData = "bad-data";
inline constexpr std::string_view badSplit = "bad-split";
inline constexpr std::string_view batchOfOne = "batch-of-one";
inline constexpr std::string_view classCount = "class-count";
inline constexpr std::string_view dataReading = "data-reading";
inline constexpr std::string_view dataShape = "data-shape";
inline constexpr std::string_view deadEnd = "dead-end";
inline constexpr std::string_view fixedLength = "fixed-length";
inline constexpr std::string_view idleColumns = "idle-columns";
inline constexpr std::string_view indexRange = "index-range";
inline constexpr std::string_view labelRange = "label-range";
inline constexpr std::string_view missingField = "missing-field";
inline constexpr std::string_view missingTargets = "missing-targets";
inline constexpr std::string_view missingValues = "missing-values";
inline constexpr std::string_view noData = "no-data";
inline constexpr std::string_view noLoss = "no-loss";
inline constexpr std::string_view notDownloaded = "not-downloaded";
inline constexpr std::string_view outOfMemory = "out-of-memory";
inline constexpr std::string_view pixelScale = "pixel-scale";
inline constexpr std::string_view scramblingReshape = "scrambling-reshape";
inline constexpr std::string_view sequenceLength = "sequence-length";
inline constexpr std::string_view sigmoidBeforeLoss = "sigmoid-before-loss";
inline constexpr std::string_view smallVocabulary = "small-vocabulary";
inline constexpr std::string_view softmaxBeforeLoss = "softmax-before-loss";
inline constexpr std::string_view softmaxOverOne = "softmax-over-one";
inline constexpr std::string_view spareWeights = "spare-weights";
inline constexpr std::string_view stackedLinear = "stacked-linear";
inline constexpr std::string_view swappedAxes = "swapped-axes";
inline constexpr std::string_view unknownClass = "unknown-class";
inline constexpr std::string_view unreadableFile = "unreadable-file";
inline constexpr std::string_view unreadableModel = "unreadable-model";
inline constexpr std::string_view weightsMismatch = "weights-mismatch";
inline constexpr std::string_view zeroWeights = "zero-weights";

} // namespace netloom::code
