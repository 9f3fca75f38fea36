// Pictures from a live camera. Browsers give one only to secure pages.

export const hasLiveCamera = Boolean(navigator.mediaDevices?.getUserMedia);

export function openCamera() {
  const video = { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1080 } };
  return navigator.mediaDevices.getUserMedia({ video });
}

export function frameOf(video, canvas, longestSide) {
  const scale = Math.min(1, longestSide / Math.max(video.videoWidth, video.videoHeight));
  canvas.width = video.videoWidth * scale;
  canvas.height = video.videoHeight * scale;
  canvas.getContext("2d").drawImage(video, 0, 0, canvas.width, canvas.height);
  return new Promise((deliver) => canvas.toBlob(deliver, "image/jpeg", 0.85));
}
