#pragma once

#include "theme/Theme.h"

#include <QCoreApplication>
#include <QListWidget>

#include <memory>

namespace netloom {
struct DataPreview;
}

namespace netloom::gui {

class TilePainter;

/// The families' colours, which stay apart for every kind of colour vision.
Ink seriesInk(std::int64_t index);
/// The colour of a class in a mask. The first is nearly always the background, and tints no image.
Ink maskInk(std::int64_t label);

/// The samples of a preview as thumbnails, small plots or lines of tokens.
class SampleTiles : public QListWidget {
    Q_DECLARE_TR_FUNCTIONS(SampleTiles)

public:
    SampleTiles();

    void display(const std::shared_ptr<const DataPreview>& preview);

private:
    TilePainter* m_painter;
};

} // namespace netloom::gui
