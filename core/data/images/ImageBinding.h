#pragma once

#include "data/Coding.h"

/// How a field of images fills a feed.
namespace netloom {

/// Whether a feed is shaped like an image of up to four channels.
bool takesImages(const Feed& feed);

/// A height and width to train on, in multiples of `unit`. Images are shrunk to 64 pixels, or to `allowedSide` if that
/// is more: a small network learns as much from a small copy, far sooner.
std::pair<std::int64_t, std::int64_t> workingSize(const FieldSummary& images, std::int64_t allowedSide,
                                                  std::int64_t unit);

/// Sets the sizes and the content of `bound`. A mask that is read for its labels then looks like an array of them.
std::optional<Mismatch> bindImages(const Feed& feed, const FieldSummary& field, BoundFeed& bound);

/// Decodes and resizes them all at once if they fit in memory, and otherwise each when it is asked for.
CodedFeed codedImages(const Source& source, const Feed& feed, const FeedCoding& coding, const BoundFeed& bound,
                      const DataOptions& options, const std::stop_token& stop);

} // namespace netloom
