import {
  EncodedAudioPacketSource,
  EncodedPacketSink,
  EncodedVideoPacketSource,
  FilePathSource,
  FilePathTarget,
  Input,
  MovOutputFormat,
  MP4,
  Mp4OutputFormat,
  Output,
  QTFF,
  WEBM,
  WebMOutputFormat,
  type EncodedPacket,
  type InputAudioTrack,
  type InputTrack,
  type InputVideoTrack,
  type OutputFormat,
} from 'mediabunny';
import { isCutMp4, isCutWebm } from './cut-short.ts';
import { readEdits, unedited, type Edits } from './edit-list.ts';
import { Flaw } from './flaw.ts';

/*
 * A video is rebuilt from the packets of one picture track and one sound track, so that nothing else
 * can come along. mediabunny's own `Conversion` would keep the tracks' names.
 */

/** One track on its way from the original to the copy. */
interface Lane {
  packets: AsyncIterator<EncodedPacket, void>;
  write: (packet: EncodedPacket) => Promise<void>;
  close: () => void;
}

/** The seconds of the played film that are copied. */
type Window = Pick<Edits, 'start' | 'end'>;

/** Times are rounded to each track's own unit. */
const hair = 0.002;

/**
 * A frame needs those before it in the file, back to a key frame. So the copy starts at the first key frame that
 * is played, and stops at the first frame that is not.
 */
async function windowOf(track: InputVideoTrack, edits: Edits): Promise<Window & { isTrimmed: boolean }> {
  const sink = new EncodedPacketSink(track);
  let isTrimmed = false;
  for await (const { timestamp } of sink.packets(undefined, undefined, { metadataOnly: true }))
    isTrimmed ||= timestamp < edits.start - hair || timestamp > edits.end - hair;
  if (!isTrimmed) return { start: -Infinity, end: Infinity, isTrimmed };

  const verified = { verifyKeyPackets: true };
  let key = await sink.getFirstPacket(verified);
  while (key && (key.type !== 'key' || key.timestamp < edits.start - hair))
    key = await sink.getNextKeyPacket(key, verified);
  if (!key || key.timestamp > edits.end - hair) throw new Flaw('cannotTrim');
  return { start: key.timestamp, end: edits.end - hair, isTrimmed };
}

async function read(track: InputTrack, { start, end }: Window) {
  const { packetCount } = await track.computePacketStats();
  async function* packets() {
    let hasStarted = false;
    for await (const packet of new EncodedPacketSink(track).packets(undefined, undefined, {
      verifyKeyPackets: true,
    })) {
      if (packet.timestamp > end) return;
      hasStarted ||= packet.type === 'key' && packet.timestamp >= start;
      if (hasStarted && packet.timestamp >= start)
        yield start === -Infinity ? packet : packet.clone({ timestamp: packet.timestamp - start });
    }
  }
  return { packets: packets(), packetCount };
}

async function pictureLane(track: InputVideoTrack, output: Output, window: Window): Promise<Lane> {
  const codec = await track.getCodec();
  const decoderConfig = await track.getDecoderConfig();
  if (!codec || !decoderConfig || !output.format.getSupportedVideoCodecs().includes(codec))
    throw new Flaw('videoFormat');
  const source = new EncodedVideoPacketSource(codec);
  const lane = await read(track, window);
  if (lane.packetCount === 0) throw new Flaw('damagedVideo');
  const turn = output.format.supportsVideoTransformationMetadata && {
    rotation: await track.getRotation(),
    flip: await track.getFlip(),
  };
  output.addVideoTrack(source, { ...turn, maximumPacketCount: lane.packetCount });
  return { ...lane, write: (packet) => source.add(packet, { decoderConfig }), close: () => source.close() };
}

/** Phones add tracks, such as spatial sound, that browsers do not play. If no track can be kept, the video is refused rather than muted. */
async function soundLanes(tracks: InputAudioTrack[], output: Output, window: Window): Promise<Lane[]> {
  for (const track of tracks) {
    const codec = await track.getCodec();
    const decoderConfig = await track.getDecoderConfig();
    if (!codec || !decoderConfig || !output.format.getSupportedAudioCodecs().includes(codec)) continue;
    const source = new EncodedAudioPacketSource(codec);
    const lane = await read(track, window);
    if (lane.packetCount === 0) return [];
    output.addAudioTrack(source, { maximumPacketCount: lane.packetCount });
    return [
      { ...lane, write: (packet) => source.add(packet, { decoderConfig }), close: () => source.close() },
    ];
  }
  if (tracks.length > 0) throw new Flaw('videoFormat');
  return [];
}

/** Takes from whichever track is behind, so that neither piles up in memory. */
async function copy(lanes: Lane[]): Promise<void> {
  const open = new Set(lanes.map((lane) => ({ ...lane, reached: -Infinity })));
  while (open.size > 0) {
    const lane = [...open].reduce((one, other) => (other.reached < one.reached ? other : one));
    const { value: packet } = await lane.packets.next();
    if (packet) {
      await lane.write(packet);
      lane.reached = packet.timestamp;
    } else {
      lane.close();
      open.delete(lane);
    }
  }
}

/** A MOV becomes an MP4, which more browsers play, unless its sound is of a kind that they expect in a MOV. */
async function containerFor(input: Input): Promise<OutputFormat> {
  const format = await input.getFormat();
  if (format === WEBM) return new WebMOutputFormat();
  const sound = await (await input.getPrimaryAudioTrack())?.getCodec();
  // The index goes first, so that a video plays and seeks before it has all arrived.
  const options = { fastStart: 'reserve' } as const;
  return format === QTFF && sound && sound !== 'aac'
    ? new MovOutputFormat(options)
    : new Mp4OutputFormat(options);
}

/** Copies a video to `target` without re-encoding it, and without any metadata but its rotation. A trimmed one may lose a moment more at each end. */
export async function remuxVideo({ path, target }: { path: string; target: string }) {
  const input = new Input({ source: new FilePathSource(path), formats: [MP4, QTFF, WEBM] });
  try {
    const isCut = (await input.getFormat()) === WEBM ? isCutWebm : isCutMp4;
    if (await isCut(path)) throw new Flaw('damagedVideo');
    const picture = await input.getPrimaryVideoTrack();
    if (!picture) throw new Flaw((await input.getTracks()).length > 0 ? 'videoFormat' : 'damagedVideo');

    const edits = (await input.getFormat()) === WEBM ? unedited : await readEdits(path, picture.id);
    if (edits.isComposite) throw new Flaw('cannotTrim');
    const window = await windowOf(picture, edits);
    const format = await containerFor(input);
    const output = new Output({ format, target: new FilePathTarget(target, { chunkSize: 2 ** 20 }) });
    const lanes = [
      await pictureLane(picture, output, window),
      ...(await soundLanes(await input.getAudioTracks(), output, window)),
    ];
    await output.start();
    try {
      await copy(lanes);
      await output.finalize();
    } catch (error) {
      await output.cancel();
      throw error;
    }
    return {
      type: format.mimeType,
      width: await picture.getDisplayWidth(),
      height: await picture.getDisplayHeight(),
      isTrimmed: window.isTrimmed,
      isHevc: (await picture.getCodec()) === 'hevc',
    };
  } finally {
    input.dispose();
  }
}
