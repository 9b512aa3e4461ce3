#pragma once

#include <QScrollArea>
#include <QSlider>
#include <functional>

#include "app/render/pages/pages.h"
#include "app/window/kit/lazy_picture.h"
#include "app/window/kit/theme.h"

namespace terrain {

/// Shows pages one at a time. They are laid out and drawn off the window's thread, so typing never waits for them.
class PagePreview : public QWidget {
  Q_OBJECT

 public:
  struct Content {
    Pages pages;
    /// Shown where there are no pages.
    QString text;
    /// What is worth knowing of them, or why they cannot be made.
    QString caption;
    bool is_possible = true;
  };
  /// Fills in the content, and throws UserError if it cannot be made. It must own all that it uses.
  using LayOut = std::function<void(Content&, const Progress&)>;

  explicit PagePreview(QWidget* parent);

  void show_content(LayOut lay_out);
  /// Says why nothing can be made, under the pages as they were.
  void refuse(const QString& reason);
  [[nodiscard]] bool is_up_to_date() const { return !job_->is_running(); }
  [[nodiscard]] const Content& content() const { return content_; }

 signals:
  void laid_out();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  QPushButton* new_turner(const QString& text, int by, Qt::Key key);
  void take(Content content);
  void show_page();
  void size_desk();
  void paint_desk();

  QScrollArea* scroller_ = new QScrollArea(this);
  /// What the page lies on, which is larger than its frame when it is zoomed.
  QWidget* desk_ = new QWidget;
  QSlider* page_ = new QSlider(Qt::Horizontal, this);
  QLabel* caption_ = new_label("quiet", this);
  QPushButton* back_ = new_turner(tr("‹ Back"), -1, Qt::Key_PageUp);
  QPushButton* on_ = new_turner(tr("Next ›"), 1, Qt::Key_PageDown);
  QPushButton* zoom_ = new_button(tr("&Zoom"), this);
  Content content_;
  LazyPicture picture_{*desk_};
  LooseJob job_{new Job};
};

}  // namespace terrain
