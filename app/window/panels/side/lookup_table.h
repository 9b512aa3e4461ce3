#pragma once

#include <QWidget>
#include <optional>
#include <vector>

#include "core/play/step_view.h"

namespace terrain {

/// A roll table or the deck, with the row that came up lit. Its height never changes, so the buttons under it stay put.
class LookupTable : public QWidget {
  Q_OBJECT

 public:
  explicit LookupTable(QWidget* parent);

  void show_rows(const std::vector<LookupRow>& rows, std::optional<std::size_t> lit);

  static int height_in(const QWidget& parent);
  [[nodiscard]] QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  std::vector<LookupRow> rows_;
  std::optional<std::size_t> lit_;
};

}  // namespace terrain
