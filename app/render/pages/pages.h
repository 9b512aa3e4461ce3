#pragma once

#include <QPainter>
#include <QSizeF>
#include <memory>
#include <utility>
#include <vector>

namespace terrain {

inline constexpr double kPointsInInch = 72;

/// Something to print. The PDF, the printer and the preview all take their pages from one of these.
class Pages {
 public:
  Pages() = default;
  Q_DISABLE_COPY_MOVE(Pages)
  virtual ~Pages() = default;

  /// In points, the way round that this page is to be printed.
  [[nodiscard]] virtual QSizeF paper(int page) const = 0;
  [[nodiscard]] virtual int count() const = 0;
  /// Paints in points from the corner of the paper. The first page is 0.
  virtual void paint(QPainter& painter, int page) const = 0;
};

/// Several things to print, one after another.
class JoinedPages : public Pages {
 public:
  void add(std::unique_ptr<Pages> part) {
    for (int page = 0; page < part->count(); ++page) pages_.emplace_back(part.get(), page);
    parts_.push_back(std::move(part));
  }

  [[nodiscard]] QSizeF paper(int page) const override {
    const auto [part, its_page] = pages_.at(static_cast<std::size_t>(page));
    return part->paper(its_page);
  }
  [[nodiscard]] int count() const override { return static_cast<int>(pages_.size()); }
  void paint(QPainter& painter, int page) const override {
    const auto [part, its_page] = pages_.at(static_cast<std::size_t>(page));
    part->paint(painter, its_page);
  }

 private:
  std::vector<std::unique_ptr<Pages>> parts_;
  std::vector<std::pair<const Pages*, int>> pages_;
};

}  // namespace terrain
