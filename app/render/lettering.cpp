#include "app/render/lettering.h"

#include <QFontMetricsF>
#include <QPaintEngine>

#include "app/render/ink.h"
#include "app/render/paths.h"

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

bool keeps_text(const QPainter& painter) {
  const QPaintEngine::Type type = painter.paintEngine()->type();
  return type == QPaintEngine::SVG || type == QPaintEngine::Pdf;
}

}  // namespace

double text_width(const QString& text, const Lettering& lettering) {
  return QFontMetricsF(font_of(lettering.face)).horizontalAdvance(text) * lettering.size / kShapingSize;
}

void paint_text(QPainter& painter, const QString& text, Point at, const Lettering& lettering, Qt::AlignmentFlag align) {
  const QFont font = font_of(lettering.face);
  const QFontMetricsF metrics(font);
  double share_before = 0.5;
  if (align == Qt::AlignLeft) share_before = 0;
  if (align == Qt::AlignRight) share_before = 1;
  const QPointF start(-metrics.horizontalAdvance(text) * share_before, metrics.tightBoundingRect("H").height() / 2);

  const PainterScope scope(painter);
  painter.translate(to_qt(at));
  painter.scale(lettering.size / kShapingSize, lettering.size / kShapingSize);
  // Outlines look the same where the font is not installed.
  QPainterPath glyphs;
  glyphs.setFillRule(Qt::WindingFill);
  glyphs.addText(start, font, text);
  if (lettering.halo) painter.strokePath(glyphs, round_pen(ink::kHalo, kShapingSize * 0.24));
  // Garamond's hairlines need a little weight at map sizes.
  paint_shape(painter, glyphs, lettering.colour,
              has_serifs(lettering.face) ? round_pen(lettering.colour, kShapingSize * 0.014) : QPen(Qt::NoPen));
  if (keeps_text(painter)) {
    // Unseen text over the outlines lets a reader search and copy it. A ligature would drop its letters from a PDF.
    QFont unjoined = font;
    unjoined.setStyleStrategy(QFont::PreferNoShaping);
    painter.setFont(unjoined);
    painter.setPen(QColor(0, 0, 0, 1));
    painter.drawText(start, text);
  }
}

}  // namespace terrain
