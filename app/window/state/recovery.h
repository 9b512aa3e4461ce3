#pragma once

#include <QLockFile>
#include <QObject>
#include <memory>
#include "app/window/kit/unsaved_text.h"
#include "app/window/state/preferences.h"
#include "app/window/state/session.h"

namespace terrain {

/// Keeps the open document, any unsaved text and any settings that could not be written in a file of this window's
/// own, written in the background after each change. The file goes when the window is closed, so one that no running
/// program holds is from a crash.
class Recovery : public QObject {
  Q_OBJECT

 public:
  Recovery(Session& session, UnsavedText& text, Preferences& preferences, QWidget& window);
  Q_DISABLE_COPY_MOVE(Recovery)
  ~Recovery() override;

  /// Opens the newest document that a crash has left, and says whether there was one. A file that cannot be read is set
  /// aside. From then on, every change is written.
  bool start();

  static QString folder();

 signals:
  /// Once, until a write succeeds again.
  void failed(const QString& message);

 private:
  /// Writes things as they are now, on whichever thread calls it. That throws FileError.
  [[nodiscard]] std::function<void()> writer() const;
  void save();
  bool adopt(const QString& path);

  Session& session_;
  UnsavedText& text_;
  Preferences& preferences_;
  QWidget& window_;
  QString path_;
  std::unique_ptr<QLockFile> lock_;
  bool has_failed_ = false;
  Job writing_;
};

}  // namespace terrain
