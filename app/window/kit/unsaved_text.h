#pragma once

#include <QLineEdit>
#include <QObject>
#include <QTimer>
#include <QVariantList>
#include <functional>
#include <map>
#include <vector>

namespace terrain {

/// All that has been typed in one window's forms and fields and is not yet part of its board or event. Recovery stores
/// `entries`, and after a crash each form is opened again and filled from its entry.
class UnsavedText : public QObject {
  Q_OBJECT

 public:
  /// A form, or a field outside any form.
  struct Source {
    QWidget* widget = nullptr;
    /// Picks the opener. It is stored, so it must stay the same from one release to the next.
    QString name;
    /// Tells the opener what to open it on, such as a file's path.
    std::function<QString()> subject;
    std::function<bool()> has_changes;
    std::function<QVariant()> save;
    std::function<void(const QVariant&)> restore;
  };
  using Opener = std::function<void(const QString& subject)>;

  explicit UnsavedText(QWidget& window);
  /// That of the window which the widget belongs to.
  static UnsavedText& of(QWidget& widget);

  /// Until its widget is destroyed. It must not be on show yet.
  void watch(Source source);
  /// For a field whose text is taken on `editingFinished`.
  void watch_field(QLineEdit& field, const QString& name, std::function<QString()> subject = [] { return QString(); });
  /// Has the text of each such field taken now, as if Enter had been pressed in it.
  void finish_fields();

  /// Says how to show the form or the field of this name.
  void set_opener(const QString& name, Opener opener) { openers_[name] = std::move(opener); }

  [[nodiscard]] const QVariantList& entries() const { return entries_; }
  /// Takes the entries that a crash has left. They are shown by `reopen`, or else once events are being processed.
  void recover(const QVariantList& entries);
  /// Returns when each modal form among them has been closed.
  void reopen();
  /// True while a recovered entry of this name has not been shown.
  [[nodiscard]] bool is_waiting(const QString& name) const;

 signals:
  void changed();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void gather();

  std::vector<Source> sources_;
  std::map<QString, Opener> openers_;
  /// Each is a map of `name`, `subject` and `value`.
  QVariantList entries_;
  QVariantList waiting_;
  QTimer gathering_;
  bool is_reopening_ = false;
};

}  // namespace terrain
