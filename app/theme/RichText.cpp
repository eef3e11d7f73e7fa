#include "theme/RichText.h"

#include <QFontMetricsF>
#include <QGlyphRun>
#include <QPaintEngine>
#include <QPainter>
#include <QTextLayout>

#include <cmath>
#include <limits>
#include <utility>

namespace netloom::gui {

namespace {

/// From the middle of a line to its baseline: half the height of Inter's capitals.
double baselineDrop(int size)
{
    return size * 0.364;
}

struct ShapedText {
    double width = 0;
    /// With the baseline at zero. Made when the text is first drawn.
    QList<QGlyphRun> glyphs;
};

/// Shaping a text takes far longer than drawing it, and the canvas draws the same few again and again.
ShapedText& shaped(const QString& text, const TextStyle& style)
{
    constexpr qsizetype mostKept = 8192;
    // Never freed, since Qt's fonts are gone by then.
    static auto& known = *new QHash<std::pair<QString, std::pair<int, int>>, ShapedText>;
    const std::pair key(text, std::pair(style.size, int(style.weight)));
    if (const auto found = known.find(key); found != known.end())
        return *found;
    if (known.size() >= mostKept)
        known.clear();
    return *known.insert(key, {.width = QFontMetricsF(style.font()).horizontalAdvance(text)});
}

QList<QGlyphRun> glyphsOf(const QString& text, const QFont& font)
{
    QTextLayout layout(text, font);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setNumColumns(std::numeric_limits<int>::max());
    line.setPosition({0, -line.ascent()});
    layout.endLayout();
    return layout.glyphRuns();
}

void drawRun(QPainter& painter, QPointF start, const QString& text, const TextStyle& style)
{
    if (text.isEmpty())
        return;
    // SVG and PDF keep their text as text.
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        painter.save();
        painter.setFont(style.font());
        painter.drawText(start, text);
        painter.restore();
        return;
    }
    QList<QGlyphRun>& glyphs = shaped(text, style).glyphs;
    if (glyphs.isEmpty())
        glyphs = glyphsOf(text, style.font());
    for (const QGlyphRun& run : std::as_const(glyphs))
        painter.drawGlyphRun(start, run);
}

} // namespace

RichText::RichText(const QString& text, TextStyle style)
{
    if (!text.isEmpty())
        m_runs.push_back({.text = text, .style = style});
}

RichText::RichText(const Message& message, TextStyle style)
{
    const bool muted = style.ink == &Theme::secondary || style.ink == &Theme::faded;
    const TextStyle name{.ink = muted ? &Theme::text : style.ink, .size = style.size, .weight = QFont::DemiBold};
    for (const Message::Span& span : translatedSpans(message)) {
        const TextStyle& wanted = span.isName ? name : style;
        if (m_runs.empty() || m_runs.back().style != wanted)
            m_runs.push_back({.style = wanted});
        m_runs.back().text += qt(span.text);
    }
}

RichText RichText::operator+(const RichText& other) const
{
    RichText sum = *this;
    sum.m_runs.insert(sum.m_runs.end(), other.m_runs.begin(), other.m_runs.end());
    return sum;
}

QString RichText::plain() const
{
    QString text;
    for (const Run& run : m_runs)
        text += run.text;
    return text;
}

double RichText::width() const
{
    double total = 0;
    for (const Run& run : m_runs)
        total += shaped(run.text, run.style).width;
    return total;
}

int RichText::largestSize() const
{
    int size = m_runs.empty() ? TextStyle().size : 0;
    for (const Run& run : m_runs)
        size = std::max(size, run.style.size);
    return size;
}

int RichText::lineHeight() const
{
    return largestSize() + 5;
}

void RichText::draw(QPainter& painter, const QRectF& rect, Qt::Alignment alignment, Qt::TextElideMode elide) const
{
    const double spare = std::max(0.0, rect.width() - width());
    double x = rect.left();
    if (alignment & (Qt::AlignRight | Qt::AlignHCenter))
        x += alignment & Qt::AlignRight ? spare : spare / 2;
    const double baseline = std::round(rect.center().y() + baselineDrop(largestSize()));
    const QPen pen = painter.pen();
    for (const Run& run : m_runs) {
        const double advance = shaped(run.text, run.style).width;
        const bool cut = x + advance > rect.right() + 0.5;
        painter.setPen(theme().*run.style.ink);
        drawRun(painter, {x, baseline},
                cut ? QFontMetricsF(run.style.font()).elidedText(run.text, elide, rect.right() - x) : run.text,
                run.style);
        if (cut)
            break;
        x += advance;
    }
    painter.setPen(pen);
}

int RichText::drawWrapped(QPainter* painter, const QRectF& rect, Qt::Alignment alignment) const
{
    QList<QTextLayout::FormatRange> formats;
    int start = 0;
    for (const Run& run : m_runs) {
        QTextCharFormat format;
        format.setFont(run.style.font());
        format.setForeground(theme().*run.style.ink);
        formats.append({.start = start, .length = int(run.text.size()), .format = format});
        start += int(run.text.size());
    }
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    QTextLayout layout(plain().replace('\n', QChar::LineSeparator), uiFont(largestSize()));
    layout.setTextOption(option);
    layout.setFormats(formats);

    int height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(rect.width());
        line.setPosition({0, std::round(height + lineHeight() / 2.0 + baselineDrop(largestSize())) - line.ascent()});
        height += lineHeight();
    }
    layout.endLayout();
    if (painter)
        layout.draw(painter, rect.topLeft());
    return height;
}

RichText paragraph(const std::vector<Message>& sentences, TextStyle style)
{
    RichText text;
    for (const Message& sentence : sentences)
        if (!sentence.empty())
            text = text + RichText(text.empty() ? "" : " ", style) + RichText(sentence, style);
    return text;
}

} // namespace netloom::gui
