#pragma once

#include <QStringList>
#include <QWidget>

namespace terrain {

/// The parts of the procedure, with those that have been reached filled in.
class StageBar : public QWidget {
 public:
  explicit StageBar(QWidget* parent);

  void show_stage(const QStringList& stages, int current);
  [[nodiscard]] QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QStringList stages_;
  int current_ = 0;
};

}  // namespace terrain
