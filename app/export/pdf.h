#pragma once

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <functional>
#include <memory>
#include "app/export/options.h"
#include "app/render/pages/pages.h"
#include "core/document/document.h"

namespace terrain {

/// The sheet, the bare table or the true-scale pages, as the options say.
std::unique_ptr<Pages> pages_of(const Plan& plan, const ExportOptions& options, QSizeF paper);

/// The event's overview, its packing lists, and then the pages of each table. `watcher` is told the
/// share that is laid out.
std::unique_ptr<Pages> pack_of(const Document& document, const ExportOptions& options, QSizeF paper,
                               const std::function<void(double)>& watcher);

/// Paints the page at its true size, from the painter's origin.
void paint_page(QPainter& painter, const Pages& pages, int page);

/// Throws ChoiceError for more pages than one PDF may have.
void check_page_count(std::int64_t pages);

/// A PDF that is made in memory a board at a time, as QPdfWriter does not report a failed write.
class PdfPack {
 public:
  /// Is told the share of one board's pages that is done. It stops the work by throwing.
  using Watcher = std::function<void(double)>;

  explicit PdfPack(const ExportOptions& options);

  /// Throws ChoiceError if its pages, for it and for `to_come` more like it, would pass the limit.
  void add(const Plan& plan, int to_come = 0, const Watcher& watcher = {});
  /// Its whole pack.
  void add(const Document& document, const Watcher& watcher = {});
  /// The rule set's own cards. Throws ChoiceError where it has none.
  void add_cards(const Plan& plan);
  [[nodiscard]] QByteArray finish();

 private:
  void add_pages(const Pages& pages, const QString& title, const Watcher& watcher);

  ExportOptions options_;
  QBuffer buffer_;
  QPdfWriter pdf_;
  QPainter painter_;
  int pages_ = 0;
};

}  // namespace terrain
