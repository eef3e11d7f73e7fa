#pragma once

#include "diagnosis/Rules.h"

/// Problems whose cause may lie upstream. Each is traced through the origins of the sizes at fault.
namespace netloom {

void explainNoRoom(Examination& examination, const Problem& problem, Diagnostic diagnostic);
void explainMismatch(Examination& examination, const Problem& problem, Diagnostic diagnostic);
void explainWrongAxes(Examination& examination, const Problem& problem, Diagnostic diagnostic);

/// The likelier axes of an Input or a Reshape with many "channels" at one end and only a few cells at the other.
std::optional<std::string> likelierAxes(const AnalysedLayer& layer);
/// Says why those axes are likelier.
Message misreading(const AnalysedLayer& input, const std::string& likelier);

/// Declares an Input's axes anew: "Read data as height, width, channels".
Proposal rereading(const Examination& examination, LayerIndex input, const std::string& axes);

/// Gives a layer another type. `shown` is what the label calls that type.
Proposal retyping(const Examination& examination, LayerIndex layer, const std::string& type, const std::string& shown);

using Origins = std::vector<const SizeOrigin*>;

Origins trailOf(const Examination& examination, OriginId origin);
/// The windows on a trail that changed the size.
Origins resizers(const Examination& examination, Origins trail);
/// Gives `same` padding to every window on the list that moves one cell at a time.
void proposeSamePadding(const Examination& examination, const Origins& windows, Proposals& proposals);

} // namespace netloom
