#pragma once

#include "templates/Examples.h"

#include <QListWidget>

namespace netloom::gui {

/// A card for each example of one kind, with a drawing of its network. It is as tall as its rows.
class Gallery : public QListWidget {
public:
    Gallery(Example::Kind kind, const std::function<void(const Example&)>& open);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int m_cardHeight;
};

} // namespace netloom::gui
