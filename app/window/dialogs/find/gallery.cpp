#include "app/window/dialogs/find/gallery.h"

#include <QScrollBar>
#include <cmath>
#include "app/render/map/map_margins.h"
#include "app/render/map/thumbnail.h"
#include "app/window/kit/fields.h"

namespace terrain {

Gallery::Gallery(QWidget* parent, int columns) : QListWidget(parent), columns_(columns) {
  with_name(this, "gallery", tr("Boards"));
  setViewMode(IconMode);
  setMovement(Static);
  setResizeMode(Adjust);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setIconSize({240, 180});
}

void Gallery::show_board(int index, const Plan& plan) {
  show_board(index, plan.board, {tr("Seed %1").arg(plan.dice_seed()), standing_of(plan)});
}

void Gallery::show_board(int index, const Board& board, const QStringList& lines) {
  boards_.resize(static_cast<std::size_t>(std::max(count(), index + 1)));
  if (index == std::ssize(painters_)) painters_.emplace_back();
  const bool is_new = index == count() || boards_[static_cast<std::size_t>(index)] != board;
  if (index == count()) addItem("");
  item(index)->setText(lines.join(QChar::LineSeparator));
  item(index)->setSizeHint(gridSize());
  if (!is_new) return;
  boards_[static_cast<std::size_t>(index)] = board;
  paint_picture(index);
}

void Gallery::keep_first(int count) {
  while (this->count() > count) {
    painters_.at(static_cast<std::size_t>(this->count() - 1)).cancel();
    delete takeItem(this->count() - 1);
  }
}

void Gallery::fit(int boards, int lines) {
  constexpr int kMostColumns = 5;
  constexpr int kMostRows = 3;
  // The view is wide and the words take height, so there are about twice as many columns as rows.
  rows_ = std::clamp(static_cast<int>(std::lround(std::sqrt(boards / 1.6))), 1, kMostRows);
  columns_ = std::clamp((boards + rows_ - 1) / rows_, 2, kMostColumns);
  lines_ = lines;
  size_items();
}

void Gallery::paint_picture(int index) {
  const auto place = static_cast<std::size_t>(index);
  painters_.at(place).start([board = boards_.at(place), size = iconSize() * devicePixelRatioF()](
                                const Progress&) { return thumbnail_of(board, size, Style::Colour); },
                            [this, index](const QImage& image) {
                              QIcon icon(QPixmap::fromImage(image));
                              icon.addPixmap(QPixmap::fromImage(image), QIcon::Selected);
                              item(index)->setIcon(icon);
                            });
}

void Gallery::size_items() {
  constexpr double kWorthPainting = 1.05;
  const int wide = (width() - verticalScrollBar()->sizeHint().width() - ems(*this, 0.6)) / columns_;
  const int words = (lines_ * fontMetrics().lineSpacing()) + ems(*this, 0.9);
  const int tall =
      std::max(ems(*this, 5), std::min((wide - ems(*this, 0.8)) * 3 / 4, ((height() - 6) / rows_) - words));
  setIconSize({wide - ems(*this, 0.8), tall});
  setGridSize({wide, tall + words});
  const bool has_grown = iconSize().width() > painted_size_.width() * kWorthPainting ||
                         iconSize().height() > painted_size_.height() * kWorthPainting;
  painted_size_ = has_grown ? iconSize() : painted_size_.boundedTo(iconSize());
  for (int index = 0; index < count(); ++index) {
    item(index)->setSizeHint(gridSize());
    if (has_grown) paint_picture(index);
  }
}

void Gallery::resizeEvent(QResizeEvent* event) {
  size_items();
  QListWidget::resizeEvent(event);
}

}  // namespace terrain
