#pragma once

#include <QColor>
#include <QPainter>
#include <QString>
#include <QStringList>
#include <cstdint>
#include "core/geometry/point.h"

namespace terrain {

/// Garamond's zero looks like the letter o, so text with numbers in it is `Plain`, or `Figures` for bold.
enum class Face : std::uint8_t { Serif, Italic, Plain, Figures };

/// How a line of text is set. Its size is in the painter's own units, so it is the same on every device.
struct Lettering {
  Face face = Face::Serif;
  double size = 1;
  QColor colour;
  /// A pale edge, which keeps the text clear of the art under it. It is white for black text.
  bool halo = false;
};

double text_width(const QString& text, const Lettering& lettering);

/// `at` is halfway up a capital letter, and at the left, the centre or the right of the line.
void paint_text(QPainter& painter, const QString& text, Point at, const Lettering& lettering,
                Qt::AlignmentFlag align = Qt::AlignHCenter);

/// Lines that lie close together take all their halos first, so that none covers another's letters.
enum class Part : std::uint8_t { Halo, Letters };
void paint_text_part(QPainter& painter, const QString& text, Point at, const Lettering& lettering, Part part,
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
