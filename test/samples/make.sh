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
