#include "app/window/kit/lazy_picture.h"

namespace terrain {

void LazyPicture::set(Draw draw) {
  job_->cancel();
  draw_ = std::move(draw);
  pixels_ = {};
  if (!draw_) image_ = {};
}

const QImage& LazyPicture::within(QSize room) {
  const QSize wanted = room * owner_.devicePixelRatioF();
  if (!draw_ || std::exchange(pixels_, wanted) == wanted) return image_;
  job_->start([draw = draw_, wanted](const Progress& /*progress*/) { return draw(wanted); },
              [this](QImage drawn) {
                image_ = std::move(drawn);
                image_.setDevicePixelRatio(owner_.devicePixelRatioF());
                owner_.update();
              });
  return image_;
}

}  // namespace terrain
