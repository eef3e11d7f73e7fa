#pragma once

#include "base/TextSpan.h"
#include "base/Value.h"
#include "ops/OpGraph.h"

namespace netloom {

enum class Severity { Error, Warning, Note };

/// Codes are part of the command line's output, so they never change.
namespace code {
inline constexpr std::string_view badBlock = "bad-block";
inline constexpr std::string_view badFormula = "bad-formula";
inline constexpr std::string_view badName = "bad-name";
inline constexpr std::string_view badValue = "bad-value";
inline constexpr std::string_view badShare = "bad-share";
inline constexpr std::string_view cycle = "cycle";
inline constexpr std::string_view danglingName = "dangling-name";
inline constexpr std::string_view extraInput = "extra-input";
inline constexpr std::string_view groupsDoNotDivide = "groups-do-not-divide";
inline constexpr std::string_view lossAsInput = "loss-as-input";
inline constexpr std::string_view missingAttribute = "missing-attribute";
inline constexpr std::string_view missingInput = "missing-input";
inline constexpr std::string_view noRoom = "no-room";
inline constexpr std::string_view reshapeCount = "reshape-count";
inline constexpr std::string_view shapeMismatch = "shape-mismatch";
inline constexpr std::string_view tooLarge = "too-large";
inline constexpr std::string_view unknownAttribute = "unknown-attribute";
inline constexpr std::string_view unknownBlock = "unknown-block";
inline constexpr std::string_view unknownType = "unknown-type";
inline constexpr std::string_view unusedSetting = "unused-setting";
inline constexpr std::string_view varyingLength = "varying-length";
inline constexpr std::string_view wrongAxes = "wrong-axes";
inline constexpr std::string_view wrongType = "wrong-type";
} // namespace code

/// The steps of data that messages take as an example where T varies.
inline constexpr std::int64_t exampleLength = 100;

/// A change to one attribute that might cure a problem. A null value removes the attribute.
struct Suggestion {
    std::string key;
    Value value;
    /// It throws away what the user wrote, and may not be what they meant.
    bool discards = false;
};

/// What analysis found, where it shows. Diagnosis adds the cause and the fixes.
struct Problem {
    std::string_view code;
    /// A full sentence that stands alone. Its argument `layer` is filled in by analysis.
    Message message;
    Severity severity = Severity::Error;
    /// `none` for the model's own settings.
    LayerIndex layer = none;
    /// The attribute or setting at fault, if it is one.
    std::string attribute;
    /// The characters at fault in that attribute's text, if it is a formula.
    TextSpan span;
    /// The input at fault, if it is one.
    int port = none;
    /// The sizes at fault.
    std::vector<OriginId> origins;
    /// Two varying lengths that never agree: the one wanted, and that of the input at fault.
    std::vector<LengthId> lengths;
    /// The roles that the input at fault should have.
    std::string wantedAxes;
    std::vector<Suggestion> suggestions;
    /// The known name that an unknown one probably misspells.
    std::string nearest;
    /// False where the unknown name may well be a real thing that Netloom lacks.
    bool nearestIsSure = false;
    /// A sentence to follow the message.
    Message hint;
};

} // namespace netloom
