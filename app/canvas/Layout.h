#pragma once

#include "analysis/Analysis.h"

/// Where nodes go. Flow runs left to right and wraps like text.
namespace netloom::gui {

inline constexpr double nodeWidth = 112;
inline constexpr double nodeHeight = 64;

using Positions = std::map<LayerId, Position>;

/// A node's place before wrapping. The longest path has lane 0.
struct Slot {
    int rank = 0;
    int lane = 0;
};

/// One for each layer of an analysis.
using Ranking = std::vector<Slot>;

/// Quick, but makes no effort to keep wires from crossing.
Ranking simpleRanking(const Analysis& analysis);
/// The input for `dot -Tplain`.
std::string dotSource(const Analysis& analysis);
/// Nothing if the output lacks a layer.
std::optional<Ranking> dotRanking(const Analysis& analysis, const std::string& output);

/// Rows of even length that fit `width`, where they can: a row never ends inside a skip.
Positions wrapRanks(const Analysis& analysis, const Ranking& ranking, double width);

/// Puts each layer that has no position next to its input, and shifts the layers after it to make room.
Positions placeNewLayers(const Model& model, const Analysis& analysis, double width);

} // namespace netloom::gui
