#pragma once

#include "diagnosis/Codes.h"
#include "graph/Model.h"

namespace netloom {

struct ShapeChange {
    std::string path;
    Shape shape;
};

/// A repair that was tried on a copy and removed its problem.
struct Fix {
    Message label;
    /// The repaired model.
    Model model;
    /// What the layer with the problem gives afterwards, if that is known.
    std::optional<Shape> shape;
    /// Every shape that is new or different afterwards, in the order of the layers.
    std::vector<ShapeChange> shapes;
    std::int64_t parameters = 0;
    /// The errors left in the whole model.
    int errorsLeft = 0;
    /// False for a repair that throws something away, which only a person may choose.
    bool automatic = true;
};

/// One step in how an axis got its size.
struct SizeStep {
    LayerId layer = LayerId::None;
    std::string path;
    LayerIndex index = none;
    char role = 0;
    /// Absent where the layer sets the size outright.
    std::optional<std::int64_t> before;
    std::int64_t size = 0;
    /// What stands before the result: "declared", or "3 − 3 + 1 =".
    Message arithmetic;
    /// "kernel 3, no padding".
    Message settings;
};

/// An id names a layer of the model, which may lie in a block. A path and an index name its copy in the analysis.
struct Diagnostic {
    std::string code;
    Severity severity = Severity::Error;
    /// Where it shows. None and empty for the model as a whole.
    LayerId layerId = LayerId::None;
    std::string layer;
    LayerIndex layerIndex = none;
    /// For a layer in a block, what stands before its name in that path.
    std::string scope;
    /// The layer to change.
    LayerId causeId = LayerId::None;
    std::string cause;
    LayerIndex causeIndex = none;
    /// The attribute or dotted setting at fault, if it is one.
    std::string attribute;
    /// The characters at fault in it, if it is a formula.
    TextSpan span;
    /// One sentence that stands alone.
    Message message;
    /// More sentences: how it came about.
    std::vector<Message> details;
    /// From the cause to the failure, where a size is at fault.
    std::vector<SizeStep> trail;
    /// The best first.
    std::vector<Fix> fixes;

    /// The message and its details.
    std::string english() const;
};

/// "error", "warning" or "note".
std::string_view severityName(Severity severity);

int countOf(const std::vector<Diagnostic>& diagnostics, Severity severity);

} // namespace netloom
