#pragma once

#include "exchange/caffe/Sources.h"

namespace netloom::caffe {

/// A result in the draft.
struct Term {
    /// Empty where the file names a blob that nothing gives.
    std::string layer;
    /// The roles of Caffe's axes after the batch. They are a guess where the shape is unknown.
    std::string axes = "CHW";
    std::optional<Shape> shape;

    /// The role of Caffe's axis of this number, or 0 for the batch and for none.
    char role(std::int64_t axis) const;
};

struct Step;

/// One state of a blob: a layer that works in place starts another.
struct Blob {
    std::string name;
    Step* producer = nullptr;
    std::vector<Step*> readers;
    /// Nothing reads it, under one of its names at least.
    bool isOutput = false;
    Term term;
};

struct Step {
    const wire::Layer* layer = nullptr;
    const Value* text = nullptr;
    std::vector<Blob*> bottoms;
    std::vector<Blob*> tops;
    /// An earlier layer has taken it in.
    bool isAbsorbed = false;

    const std::string& type() const { return layer->type(); }
    /// The layer's, or else its result's.
    const std::string& name() const;
};

/// The layers that train, and who reads what. Splits are resolved, and layers that only watch are left out.
struct Wiring {
    Wiring(const Sources& sources, Draft& draft);
    Wiring(const Wiring&) = delete;
    Wiring& operator=(const Wiring&) = delete;

    std::deque<Step> steps;
    std::deque<Blob> blobs;
    /// The data layer that only the test phase has, if there is one.
    const wire::Layer* testData = nullptr;
};

bool isLoss(const Step& step);

} // namespace netloom::caffe
