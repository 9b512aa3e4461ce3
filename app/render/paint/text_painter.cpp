#include "app/render/paint/text_painter.h"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QRegularExpression>
#include <QTextLayout>
#include <algorithm>
#include <array>

namespace terrain {
namespace {

/// Text is shaped at this size and scaled, as fonts come only in whole pixels.
constexpr int kShapingSize = 100;

bool has_serifs(Face face) { return face == Face::Serif || face == Face::Italic; }

QFont font_of(Face face) {
  QFont font;
  if (!has_serifs(face)) {
    font.setFamilies({"DejaVu Sans"});
    font.setStyleHint(QFont::SansSerif);
    font.setBold(face == Face::Figures);
  } else {
    font.setFamilies({"EB Garamond 12", "EB Garamond", "serif"});
    font.setStyleHint(QFont::Serif);
    font.setItalic(face == Face::Italic);
  }
  font.setPixelSize(kShapingSize);
  font.setHintingPreference(QFont::PreferNoHinting);
  return font;
}

/// True for text whose letters join, take marks or run from right to left, and so cannot be set one by one.
bool needs_shaping(const QString& text) {
  return std::ranges::any_of(text, [](QChar letter) {
    constexpr std::array kPlainScripts{QChar::Script_Common, QChar::Script_Latin, QChar::Script_Greek,
                                       QChar::Script_Cyrillic};
    return letter.isMark() || std::ranges::count(kPlainScripts, letter.script()) == 0;
  });
}

bool overlap_across(const QPainterPath& one, const QPainterPath& other) {
  const QRectF a = one.controlPointRect();
  const QRectF b = other.controlPointRect();
  return a.left() < b.right() && b.left() < a.right();
}

/// Qt's rasteriser slows sharply with the width of a path, so it is given a line of text a letter at a time.
std::vector<QPainterPath> letters_of(const QPainterPath& line) {
  std::vector<QPainterPath> letters;
  for (const QPainterPath& contour : marks_in(line)) {
    // A font may give both bowls of a B before the outline that joins them.
    QPainterPath letter = contour;
    while (!letters.empty() && overlap_across(letters.back(), letter)) {
      letter.addPath(letters.back());
      letters.pop_back();
    }
    letters.push_back(letter);
  }
  return letters;
}

/// The letter's convex hull, and a margin beyond. This is far less work than a wide stroke
/// along every serif, and lets nothing show through a bowl.
QPainterPath halo_of(const QPainterPath& letter) {
  constexpr int kWays = 32;
  constexpr double kMargin = kShapingSize * 0.11;
  const QPolygonF points = letter.toFillPolygon();
  Polygon halo;
  for (int step = 0; step < kWays && !points.isEmpty(); ++step) {
    const Point way = heading(step * 360.0 / kWays);
    const auto reach = [way](QPointF point) { return dot(from_qt(point), way); };
    halo.push_back(from_qt(std::ranges::max(points, {}, reach)) + way * kMargin);
  }
  return polygon_path(halo);
}

}  // namespace

double text_width(const QString& text, const Lettering& lettering) {
  return QFontMetricsF(font_of(lettering.face)).horizontalAdvance(text) * lettering.size / kShapingSize;
}

Lettering fitted(const QString& text, Lettering lettering, double widest, double least) {
  lettering.size *= std::clamp(widest / text_width(text, lettering), least, 1.0);
  return lettering;
}

void paint_text(QPainter& painter, const QString& text, Point at, const Lettering& lettering, Qt::AlignmentFlag align) {
  // No letter is wider than this, nor reaches so far above or below its line.
  const double reach = 3 * lettering.size;
  if (text.isEmpty() || !could_show(painter, to_qt(box_round(at, {reach * static_cast<double>(text.size()), reach}))))
    return;
  const QPaintEngine::Type device = painter.paintEngine()->type();
  QFont font = font_of(lettering.face);
  // A ligature would drop its letters from the text of a PDF.
  if (device == QPaintEngine::Pdf && !needs_shaping(text)) font.setStyleStrategy(QFont::PreferNoShaping);
  const QFontMetricsF metrics(font);
  double share_before = 0.5;
  if (align == Qt::AlignLeft) share_before = 0;
  if (align == Qt::AlignRight) share_before = 1;
  const QPointF start(-metrics.horizontalAdvance(text) * share_before, metrics.tightBoundingRect("H").height() / 2);

  const PainterScope scope(painter, at, lettering.size / kShapingSize);
  painter.setFont(font);
  if (device == QPaintEngine::Pdf) {
    // A PDF carries its fonts. A halo round each letter would take more room than all the rest of the text.
    if (lettering.halo) {
      const QRectF ink_box = metrics.tightBoundingRect(text).translated(start).adjusted(-14, -9, 14, 9);
      fill_shape(painter, box_path(from_qt(ink_box), 24), palette::kPaper);
    }
    painter.setPen(lettering.colour);
    painter.drawText(start, text);
    return;
  }
  // Outlines look the same where the font is not installed.
  QPainterPath glyphs = heap();
  glyphs.addText(start, font, text);
  if (lettering.halo) {
    for (const QPainterPath& contour : marks_in(glyphs)) fill_shape(painter, halo_of(contour), palette::kPaper);
  }
  // Garamond's hairlines need a little weight at map sizes.
  const QPen weight = has_serifs(lettering.face) ? QPen(lettering.colour, kShapingSize * 0.014) : QPen(Qt::NoPen);
  for (const QPainterPath& shape : device == QPaintEngine::Raster ? letters_of(glyphs) : std::vector{glyphs})
    paint_shape(painter, shape, lettering.colour, weight);
  if (device == QPaintEngine::SVG) {
    // Unseen text over the outlines lets a reader search and copy it.
    painter.setPen(QColor(0, 0, 0, 1));
    painter.drawText(start, text);
  }
}

void paint_lines(QPainter& painter, const QStringList& lines, Point first, double leading, const Lettering& lettering,
                 Qt::AlignmentFlag align) {
  for (int line = 0; line < lines.size(); ++line)
    paint_text(painter, lines[line], first + Point{0, leading * line}, lettering, align);
}

QString printable(const QString& text) {
  QString plain = text;
  for (QChar& each : plain) {
    if (each.category() == QChar::Other_Control || each.isNonCharacter()) each = ' ';
  }
  return plain.simplified();
}

QString printable_line(const QString& text) {
  constexpr QChar kLeftToRightMark(0x200E);
  static const QRegularExpression name(R"(([\p{Arabic}\p{Hebrew}][\p{Arabic}\p{Hebrew}\p{M} ]*(?<! )))");
  QString line = printable(text);
  if (!line.contains(name)) return line;
  return kLeftToRightMark + line.replace(name, QString("\\1") + kLeftToRightMark);
}

QString elided(const QString& text, const Lettering& lettering, double widest) {
  if (text_width(text, lettering) <= widest) return text;
  return QFontMetricsF(font_of(lettering.face))
      .elidedText(text, Qt::ElideRight, widest * kShapingSize / lettering.size);
}

QStringList wrapped(const QString& text, const Lettering& lettering, double widest) {
  QStringList lines;
  for (const QString& paragraph : text.isEmpty() ? QStringList() : text.split('\n')) {
    QTextLayout layout(printable(paragraph), font_of(lettering.face));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
      line.setLineWidth(widest * kShapingSize / lettering.size);
      lines << layout.text().mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
  }
  return lines;
}

}  // namespace terrain
