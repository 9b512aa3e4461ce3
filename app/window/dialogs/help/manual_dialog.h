#pragma once

#include <QTextBrowser>
#include <string>

namespace terrain {

/// Shows the pages of docs/, which are compiled in, and follows the links between them.
class ManualPage : public QTextBrowser {
  Q_OBJECT

 public:
  explicit ManualPage(QWidget* parent);

  /// `page` is its path under docs/, and may end in a heading's anchor: `guide/printing.md#styles`.
  void open(const QString& page);

 signals:
  void opened(const QString& page);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void space_out();
  void fit_pictures();

  QUrl page_;
};

/// The Markdown of a page.
QString manual_text(const QString& page);

/// "with-your-own-dice" for "With your own dice".
QString anchor_of(const QString& heading);

/// Brings the main window's manual to the front, at this page.
void show_manual(const QString& page, QWidget& window);

/// The page of a rule set.
QString rules_page(const std::string& id);

}  // namespace terrain
