#pragma once

#include "theme/Theme.h"

class QIcon;
class QPainter;
class QRectF;

namespace netloom::gui {

enum class Icon {
    None,
    // Families
    Input,
    Linear,
    Convolution,
    Pooling,
    Normalisation,
    Activation,
    Noise,
    Shape,
    Merge,
    Recurrent,
    Attention,
    Loss,
    Block,
    Unknown,
    // States
    Error,
    Warning,
    Note,
    Good,
    Unavailable,
    StepDown,
    Cause,
    Check,
    Chip,
    Checkpoint,
    Change,
    Frozen,
    Pretrained,
    New,
    // Commands
    Undo,
    Redo,
    Play,
    Pause,
    Step,
    Stop,
    Plus,
    Minus,
    Fit,
    Arrange,
    Search,
    Sidebar,
    More,
    Close,
    Down,
    Up,
    Right,
    Left,
    Overlay,
    Comment,
    Silence,
    Link,
    // Things
    File,
    Folder,
    Run,
    Images,
    Table,
    Logo,
};

Icon familyIcon(Family family);
Icon severityIcon(Severity severity);

/// Sharp at any scale of the painter.
void drawIcon(QPainter& painter, const QRectF& rect, Icon icon, const QColor& colour);
/// The icon in the middle of a rounded square of its ink's tint.
void drawTile(QPainter& painter, const QRectF& rect, Icon icon, Ink ink);
QIcon applicationIcon();

} // namespace netloom::gui
