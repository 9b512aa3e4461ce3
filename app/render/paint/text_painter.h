#pragma once

#include <QStringList>
#include <cstdint>
#include "app/render/paint/fast_paint.h"
#include "app/render/paint/style.h"

namespace terrain {

/// Garamond's zero looks like the letter o, so text with numbers in it is `Plain`, or `Figures` for bold.
enum class Face : std::uint8_t { Serif, Italic, Plain, Figures };

/// How a line of text is set. Its size is in the painter's own units, so it is the same on every device.
struct Lettering {
  Face face = Face::Serif;
  double size = 1;
  QColor colour;
  /// A white edge, which keeps the text clear of the art under it.
  bool halo = false;
};

/// In this colour, or black in the line style.
inline Lettering set_in(Face face, double size, Style style, const QColor& colour = palette::kLettering) {
  return {face, size, in_style(colour, style)};
}

double text_width(const QString& text, const Lettering& lettering);
/// The lettering made smaller, down to `least` of its size, where the text would be wider than `widest`.
Lettering fitted(const QString& text, Lettering lettering, double widest, double least = 0);

/// `at` is halfway up a capital letter, and at the left, the centre or the right of the line.
void paint_text(QPainter& painter, const QString& text, Point at, const Lettering& lettering,
                Qt::AlignmentFlag align = Qt::AlignHCenter);

/// Each line lies `leading` under the last.
void paint_lines(QPainter& painter, const QStringList& lines, Point first, double leading, const Lettering& lettering,
                 Qt::AlignmentFlag align = Qt::AlignHCenter);

/// Users' text on one line, without the control characters that no font draws and no XML file may hold.
QString printable(const QString& text);
/// The same for a line of ours that has users' names in it. A name that runs from right to left keeps its place there,
/// and does not carry the figures beside it along.
QString printable_line(const QString& text);
/// The text cut short with "…" if it is wider than `widest`.
QString elided(const QString& text, const Lettering& lettering, double widest);
/// The text in lines no wider than `widest`. It keeps its own line breaks.
QStringList wrapped(const QString& text, const Lettering& lettering, double widest);

}  // namespace terrain
