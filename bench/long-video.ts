import {
  BufferSource,
  EncodedAudioPacketSource,
  EncodedPacketSink,
  EncodedVideoPacketSource,
  FilePathTarget,
  Input,
  MP4,
  Mp4OutputFormat,
  Output,
} from 'mediabunny';
import { samples } from '#test/support/media.ts';

/** Ten minutes at 30 frames a second: what a phone films in a gigabyte. */
const frames = 18_000;
const frameBytes = 59_000;

/** Pads an H.264 frame with the filler unit that the standard provides. */
function padded(data) {
  const frame = Buffer.concat([data, Buffer.alloc(frameBytes - data.length, 0xff)]);
  frame.writeUInt32BE(frameBytes - data.length - 4, data.length);
  frame[data.length + 4] = 12;
  frame[frameBytes - 1] = 0x80;
  return frame;
}

/** Repeats the sample clip's first frame and its first sound up to just under 1 GB. */
export async function writeLongVideo(path) {
  const input = new Input({ source: new BufferSource(samples.mp4.bytes), formats: [MP4] });
  const [picture, sound] = await Promise.all(
    [await input.getPrimaryVideoTrack(), await input.getPrimaryAudioTrack()].map(async (track) => ({
      packet: await new EncodedPacketSink(track).getFirstPacket(),
      facts: { decoderConfig: await track.getDecoderConfig() },
    })),
  );
  const output = new Output({ format: new Mp4OutputFormat(), target: new FilePathTarget(path) });
  const [pictures, sounds] = [new EncodedVideoPacketSource('avc'), new EncodedAudioPacketSource('aac')];
  output.addVideoTrack(pictures);
  output.addAudioTrack(sounds);
  await output.start();

  const data = padded(picture.packet.data);
  for (let frame = 0, heard = 0; frame < frames; frame += 1) {
    await pictures.add(
      picture.packet.clone({ data, timestamp: frame / 30, duration: 1 / 30 }),
      picture.facts,
    );
    for (; heard < frame / 30; heard += sound.packet.duration) {
      await sounds.add(sound.packet.clone({ timestamp: heard }), sound.facts);
    }
  }
  await output.finalize();
  return path;
}
