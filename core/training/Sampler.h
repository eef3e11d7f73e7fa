#pragma once

#include "data/Augmenter.h"
#include "data/Dataset.h"
#include "training/Preview.h"

/// Samples of a dataset in a form that can be shown.
namespace netloom {

/// The feed that gives each word's first piece, or else the number of feeds.
std::size_t wordPicker(std::span<const Feed> feeds);

/// The form that suits the first Input.
DataPreview::Form formOf(std::span<const Feed> feeds, const Binding& binding);

/// Sets the form, columns and samples of a preview that has its source.
void addSamples(DataPreview& preview, std::span<const Feed> feeds, const Binding& binding, const Piecing& piecing,
                const Dataset& data, std::span<const std::int64_t> chosen, const Augmenter& augmenter = {});

} // namespace netloom
