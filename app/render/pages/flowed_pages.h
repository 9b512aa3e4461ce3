#pragma once

#include "app/render/pages/pages.h"
#include "app/render/paint/text_painter.h"

namespace terrain {

/// The points that are left blank at each edge of an A4 page.
inline constexpr double kSheetMargin = 26;

struct PlacedText {
  QString words;
  Point at;
  Lettering lettering;
  Qt::AlignmentFlag align = Qt::AlignLeft;
};

/// What is printed is made of blocks, between which a page may break. Places are from a block's top left corner.
struct Block {
  double height = 0;
  std::vector<PlacedText> texts = std::vector<PlacedText>(0);
  /// It lies under the texts.
  std::function<void(QPainter&)> drawing = nullptr;
  /// A heading never ends a page.
  bool is_heading = false;
};
using Blocks = std::vector<Block>;

double height_of(const Blocks& blocks);

struct TextColumn {
  double left = 0;
  double width = 0;
  Lettering lettering;
  Qt::AlignmentFlag align = Qt::AlignLeft;
};

/// A cell for each of the first so many columns. A long one runs on to more lines.
Block row_block(const QStringList& cells, const std::vector<TextColumn>& columns, double leading);

/// Sets blocks one under another, on as many pages as they take. A larger paper takes the same page, enlarged.
class FlowedPages {
 public:
  /// `title` heads every page but the first.
  FlowedPages(QSizeF paper, Style style, const QString& title);

  [[nodiscard]] Style style() const { return style_; }
  [[nodiscard]] const Box& body() const { return body_; }
  [[nodiscard]] double width() const { return body_.width(); }
  [[nodiscard]] double room_left() const { return body_.height() - height_of(pages_.back()); }

  [[nodiscard]] Lettering lettering(Face face, double size = kSmallestPrint) const {
    return set_in(face, size, style_);
  }
  /// A block for each line of the text.
  [[nodiscard]] Blocks lines(const QString& text, const Lettering& lettering, double leading) const;
  /// Draws a line across a block.
  [[nodiscard]] std::function<void(QPainter&)> rule(double y, double thickness = 0.6) const;
  /// Bold words over a rule.
  [[nodiscard]] Block heading(const QString& words, double size, double height) const;
  /// The same for the columns of a table.
  [[nodiscard]] Block heading_row(const QStringList& cells, std::vector<TextColumn> columns, double height) const;

  /// Any page that these blocks start has `on_each_page` first.
  void add(const Blocks& blocks, const Block* on_each_page = nullptr);
  /// Starts a page if blocks that fill less than half of one would be split.
  void keep_together(const Blocks& blocks);

  /// Each has the credit at its foot. `part` stands before the page numbers, in one part of a longer document.
  [[nodiscard]] Pages pages(const QString& credit, const QString& part = {}) const;

 private:
  QSizeF paper_;
  Style style_;
  double zoom_;
  Box body_;
  Block running_head_;
  std::vector<Blocks> pages_{1};
};

}  // namespace terrain
