#pragma once

#include <QListWidget>
#include "core/plan/plan.h"

namespace terrain {

/// Small pictures of boards, each with its scores. They are painted off the window's thread.
class Gallery : public QListWidget {
  Q_OBJECT

 public:
  explicit Gallery(QWidget* parent, int columns = 4);

  /// An index one past the end adds a board.
  void show_board(int index, const Plan& plan, const QString& title);
  /// True once every board has its picture.
  [[nodiscard]] bool is_painted() const { return unpainted_ == 0; }

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  int columns_;
  int unpainted_ = 0;
  int pictures_asked_for_ = 0;
};

}  // namespace terrain
