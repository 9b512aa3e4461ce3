#pragma once

#include <QListWidget>
#include <algorithm>
#include <deque>
#include <vector>

#include "app/window/kit/job.h"
#include "core/plan/plan.h"

namespace terrain {

/// Small pictures of boards, each with its verdict. They are painted off the window's thread.
class Gallery : public QListWidget {
  Q_OBJECT

 public:
  explicit Gallery(QWidget* parent, int columns = 4);

  /// Shows it over its seed and its verdict. An index one past the end adds a board.
  void show_board(int index, const Plan& plan);
  /// The same, with these words under it instead. The picture is painted again only for another board.
  void show_board(int index, const Board& board, const QStringList& lines);
  void keep_first(int count);
  /// Sizes the pictures so that this many fill the view, as far as they stay legible.
  void fit(int boards, int lines);
  /// True once every board has its picture.
  [[nodiscard]] bool is_painted() const { return std::ranges::none_of(painters_, &Job::is_running); }

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void paint_picture(int index);
  void size_items();

  std::vector<Board> boards_;
  int columns_;
  int rows_ = 3;
  int lines_ = 2;
  /// What the pictures were painted for.
  QSize painted_size_;
  /// One for each picture.
  std::deque<Job> painters_;
};

}  // namespace terrain
