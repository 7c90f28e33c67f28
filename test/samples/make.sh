#!/bin/sh
# Makes the samples again. Needs ffmpeg, heif-enc and exiftool.
set -e
cd "$(dirname "$0")"
make() { ffmpeg -loglevel error -y -f lavfi "$@"; }
picture='color=red:s=96x64,drawbox=x=48:w=48:h=64:c=blue:t=fill'
film='testsrc=s=96x64:r=10:d=2'
place='+48.8584+002.2945/'

for name in rotated.jpg still.png still.webp; do make -i "$picture" -frames:v 1 "$name"; done
make -i 'testsrc=s=96x64:r=3:d=1' animated.gif
heif-enc -q 60 -o still.heic still.png
exiftool -q -overwrite_original -GPSLatitude=48.8584 -GPSLatitudeRef=N -GPSLongitude=2.2945 -GPSLongitudeRef=E \
  -XMP:City=Hidden-Town -Artist=Hidden-Town rotated.jpg still.png still.webp still.heic animated.gif
exiftool -q -overwrite_original -n -Orientation=6 rotated.jpg

clip() { make -i "$film" -f lavfi -i 'sine=d=2' "$@"; }
tags="-metadata location=$place -metadata title=Hidden-Town -metadata:s:v title=Hidden-Town -metadata:s:v handler_name=Hidden-Town"
h264='-c:v libx264 -pix_fmt yuv420p -g 5 -crf 35 -c:a aac -b:a 12k'
printf '1\n00:00:00,000 --> 00:00:02,000\nHidden-Town %s\n' "$place" > track.srt
clip -i track.srt $h264 -c:s mov_text $tags -movflags +faststart clip.mp4
clip -c:v libvpx-vp9 -pix_fmt yuv420p -g 5 -b:v 15k -c:a libopus -b:a 8k $tags clip.webm
clip $h264 $tags rotated.mov
exiftool -q -overwrite_original -Rotation=90 '-Keys:GPSCoordinates=48.8584, 2.2945' rotated.mov
rm track.srt

# One second of red, two of green and one of blue, of which an edit list plays the green alone.
make -i 'color=red:s=96x64:r=10:d=1[a];color=lime:s=96x64:r=10:d=2[b];color=blue:s=96x64:r=10:d=1[c];[a][b][c]concat=3' \
  -c:v libx264 -pix_fmt yuv420p -g 7 -sc_threshold 0 whole.mov
ffmpeg -loglevel error -y -ss 1 -i whole.mov -c copy trimmed.mov
node -e "const b = fs.readFileSync('trimmed.mov'); b.writeUInt32BE(2000, b.indexOf('elst') + 12); fs.writeFileSync('trimmed.mov', b)"
make -i "$film" -c:v libx265 -x265-params log-level=none -pix_fmt yuv420p -tag:v hvc1 -crf 40 hevc.mov
node -e "require('sharp')({ create: { width: 96, height: 64, channels: 3, background: '#e61e28' } }).withIccProfile('p3').toFile('p3.png')"
heif-enc -q 80 -o p3.heic p3.png
rm whole.mov p3.png
