#pragma once

#include "theme/Theme.h"
#include "theme/Words.h"

class QPainter;
class QRectF;

namespace netloom::gui {

struct TextStyle {
    Ink ink = &Theme::text;
    int size = 12;
    QFont::Weight weight = QFont::Normal;

    [[nodiscard]] constexpr TextStyle in(Ink other) const { return {.ink = other, .size = size, .weight = weight}; }
    QFont font() const { return uiFont(size, weight); }
    bool operator==(const TextStyle&) const = default;
};

namespace type {
inline constexpr TextStyle title{.size = 14, .weight = QFont::DemiBold};
inline constexpr TextStyle subtitle{.size = 13, .weight = QFont::DemiBold};
inline constexpr TextStyle heading{.weight = QFont::DemiBold};
inline constexpr TextStyle medium{.weight = QFont::Medium};
inline constexpr TextStyle body{};
inline constexpr TextStyle secondary{.ink = &Theme::secondary};
inline constexpr TextStyle faded{.ink = &Theme::faded};
inline constexpr TextStyle detail{.ink = &Theme::faded, .size = 11};
inline constexpr TextStyle strongDetail{.size = 11, .weight = QFont::Medium};
inline constexpr TextStyle role{.ink = &Theme::secondary, .size = 10, .weight = QFont::Medium};
} // namespace type

/// Runs of styled text. It is never parsed as markup, so a layer may have any name.
class RichText {
public:
    RichText() = default;
    RichText(const QString& text, TextStyle style = {});
    /// Translates the message, and sets the names of layers in bold.
    RichText(const Message& message, TextStyle style = {});

    RichText operator+(const RichText& other) const;
    bool operator==(const RichText&) const = default;

    bool empty() const { return m_runs.empty(); }
    QString plain() const;
    double width() const;
    int lineHeight() const;

    /// One line in the middle of the rect's height, elided to its width.
    void draw(QPainter& painter, const QRectF& rect, Qt::Alignment alignment = Qt::AlignLeft,
              Qt::TextElideMode elide = Qt::ElideRight) const;
    /// Gives the height that the lines take. With no painter, it only measures.
    int drawWrapped(QPainter* painter, const QRectF& rect, Qt::Alignment alignment = Qt::AlignLeft) const;

private:
    struct Run {
        QString text;
        TextStyle style;

        bool operator==(const Run&) const = default;
    };

    int largestSize() const;

    std::vector<Run> m_runs;
};

/// The sentences one after another.
RichText paragraph(const std::vector<Message>& sentences, TextStyle style);

} // namespace netloom::gui
