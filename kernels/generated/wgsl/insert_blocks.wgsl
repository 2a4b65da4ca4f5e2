@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> state_: array<vec4u>;
@group(0) @binding(24) var<storage, read> point_: array<vec4u>;
@group(0) @binding(25) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(26) var<storage, read> previous_point_: array<vec4u>;
@group(0) @binding(27) var<storage, read> neighborhood_: array<vec4u>;
@group(0) @binding(28) var<storage, read_write> block_keys_: array<atomic<i32>>;
@group(0) @binding(30) var<storage, read_write> frame_counts_: array<u32>;
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[0u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[12u].z;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			if (((1u << ((v11.w >> 24u) & 15u)) & signature_[9u].y) != 0u) {
				let v12 = signature_[13u].z;
				var v13 = 0f;
				var v14 = 0u;
				var v15 = 0u;
				var v16 = 0u;
				if (signature_[13u].w != 0u) {
					let v17 = v12 + v6;
					let v18 = neighborhood_[v17];
					v13 = bitcast<f32>(v18.w);
					v14 = v18.z;
					v15 = v18.y;
					v16 = v18.x;
				}
				let v19 = signature_[12u].x;
				let v20 = v19 + v6;
				let v21 = point_[v20];
				let v22 = bitcast<f32>(v21.x);
				let v23 = bitcast<f32>(v21.y);
				let v24 = bitcast<f32>(v21.z);
				let v25 = signature_[13u].x;
				var v26 = 0f;
				var v27 = 0f;
				var v28 = 0f;
				if (signature_[13u].y != 0u) {
					let v29 = v25 + v6;
					let v30 = previous_point_[v29];
					v26 = (v22 - bitcast<f32>(v30.x));
					v27 = (v23 - bitcast<f32>(v30.y));
					v28 = (v24 - bitcast<f32>(v30.z));
				}
				let v31 = (1f - bitcast<f32>(signature_[9u].x));
				let v32 = (0.5f / bitcast<f32>(signature_[1u].x));
				let v33 = (v32 * (v22 - (v26 * v31)));
				let v34 = (v32 * (v23 - (v27 * v31)));
				let v35 = (v32 * (v24 - (v28 * v31)));
				var v36 = 1f;
				if (!(v13 == 0f)) {
					let v37 = signature_[9u].w;
					var v38 = 1f;
					if (v37 != 0u) {
						var v39 = 0f;
						if (v16 != 0u) {
							let v40 = min(max((((f32(i32(((v16 >> 24u) + 4294967264u))) * 0.0078125f) + (-1.35f)) / (-0.85f)), 0f), 1f);
							v39 = (((v40 * v40) * (3f - (v40 * 2f))) * 0.2223727f);
						}
						let v41 = (v13 / (1f - v39));
						var v42 = 0f;
						if (v15 != 0u) {
							let v43 = min(max((((f32(i32(((v15 >> 24u) + 4294967264u))) * 0.0078125f) + (-1.35f)) / (-0.85f)), 0f), 1f);
							v42 = (((v43 * v43) * (3f - (v43 * 2f))) * 0.2223727f);
						}
						let v44 = (v41 / (1f - v42));
						var v45 = 0f;
						if (v14 != 0u) {
							let v46 = min(max((((f32(i32(((v14 >> 24u) + 4294967264u))) * 0.0078125f) + (-1.35f)) / (-0.85f)), 0f), 1f);
							v45 = (((v46 * v46) * (3f - (v46 * 2f))) * 0.2223727f);
						}
						let v47 = (v44 / (1f - v45));
						let v48 = min(max(((0.55f - v47) / 0.27f), 0f), 1f);
						let v49 = min(max(((v47 + (-0.7f)) / (-0.14999998f)), 0f), 1f);
						let v50 = ((v48 * (v48 * 2.9f)) + ((((v49 * v49) * (3f - (v49 * 2f))) * 0.6f) + 1f));
						let v51 = min(max(((v47 + (-0.25f)) / (-0.09f)), 0f), 1f);
						v38 = (v50 + (((v51 * v51) * (3f - (v51 * 2f))) * (select(0f, 9.5f, (v37 == 2u)) - v50)));
					}
					v36 = v38;
				}
				let v52 = (v14 == 0u);
				let v53 = (v15 == 0u);
				let v54 = (v16 == 0u);
				let v55 = select(8u, select(4u, select(2u, 1u, v54), v53), v52);
				let v56 = (signature_[14u].z + 4294967295u);
				let v57 = signature_[14u].x;
				let v58 = signature_[15u].x;
				let v59 = (f32(i32(((v16 >> 24u) + 4294967264u))) * 0.0078125f);
				let v60 = (v16 ^ 8421504u);
				let v61 = (f32(i32(((v60 & 255u) + 4294967168u))) * 0.007874016f);
				let v62 = (f32(i32((((v60 >> 8u) & 255u) + 4294967168u))) * 0.007874016f);
				let v63 = (f32(i32((((v60 >> 16u) & 255u) + 4294967168u))) * 0.007874016f);
				let v64 = (((v63 * v63) + ((v61 * v61) + (v62 * v62))) + 1e-30f);
				let v65 = (v59 + 0.68f);
				let v66 = min(max(((v59 + (-1.35f)) / (-0.85f)), 0f), 1f);
				let v67 = (f32(i32(((v15 >> 24u) + 4294967264u))) * 0.0078125f);
				let v68 = (v15 ^ 8421504u);
				let v69 = (f32(i32(((v68 & 255u) + 4294967168u))) * 0.007874016f);
				let v70 = (f32(i32((((v68 >> 8u) & 255u) + 4294967168u))) * 0.007874016f);
				let v71 = (f32(i32((((v68 >> 16u) & 255u) + 4294967168u))) * 0.007874016f);
				let v72 = (((v71 * v71) + ((v69 * v69) + (v70 * v70))) + 1e-30f);
				let v73 = (v67 + 0.68f);
				let v74 = min(max(((v67 + (-1.35f)) / (-0.85f)), 0f), 1f);
				let v75 = (f32(i32(((v14 >> 24u) + 4294967264u))) * 0.0078125f);
				let v76 = (v14 ^ 8421504u);
				let v77 = (f32(i32(((v76 & 255u) + 4294967168u))) * 0.007874016f);
				let v78 = (f32(i32((((v76 >> 8u) & 255u) + 4294967168u))) * 0.007874016f);
				let v79 = (f32(i32((((v76 >> 16u) & 255u) + 4294967168u))) * 0.007874016f);
				let v80 = (((v79 * v79) + ((v77 * v77) + (v78 * v78))) + 1e-30f);
				let v81 = (v75 + 0.68f);
				let v82 = min(max(((v75 + (-1.35f)) / (-0.85f)), 0f), 1f);
				let v83 = select((((v66 * v66) * (3f - (v66 * 2f))) * 1.6f), 0f, v54);
				let v84 = select((((v74 * v74) * (3f - (v74 * 2f))) * 1.6f), 0f, v53);
				let v85 = select((((v82 * v82) * (3f - (v82 * 2f))) * 1.6f), 0f, v52);
				var v86 = 0u;
				loop {
					let v87 = v86;
					var v88 = 0f;
					var v89 = 0f;
					var v90 = 0f;
					var v91 = v33;
					var v92 = v34;
					var v93 = v35;
					var v94 = v36;
					if ((v87 & 1u) != 0u) {
						let v95 = inverseSqrt(v64);
						let v96 = (v61 * v95);
						let v97 = (v62 * v95);
						let v98 = (v63 * v95);
						v88 = (v98 + 0f);
						v89 = (v97 + 0f);
						v90 = (v96 + 0f);
						v91 = (v33 - (v65 * v96));
						v92 = (v34 - (v65 * v97));
						v93 = (v35 - (v65 * v98));
						v94 = (v36 * (v83 * min(max((1f - abs(((v98 * 0f) + ((v96 * 0f) + (v97 * 0f))))), 0f), 1f)));
					}
					var v99 = v88;
					var v100 = v89;
					var v101 = v90;
					var v102 = v91;
					var v103 = v92;
					var v104 = v93;
					var v105 = v94;
					if ((v87 & 2u) != 0u) {
						let v106 = inverseSqrt(v72);
						let v107 = (v69 * v106);
						let v108 = (v70 * v106);
						let v109 = (v71 * v106);
						v99 = (v88 + v109);
						v100 = (v89 + v108);
						v101 = (v90 + v107);
						v102 = (v91 - (v73 * v107));
						v103 = (v92 - (v73 * v108));
						v104 = (v93 - (v73 * v109));
						v105 = (v94 * (v84 * min(max((1f - abs(((v88 * v109) + ((v90 * v107) + (v89 * v108))))), 0f), 1f)));
					}
					var v110 = v102;
					var v111 = v103;
					var v112 = v104;
					var v113 = v105;
					if ((v87 & 4u) != 0u) {
						let v114 = inverseSqrt(v80);
						let v115 = (v77 * v114);
						let v116 = (v78 * v114);
						let v117 = (v79 * v114);
						v110 = (v102 - (v81 * v115));
						v111 = (v103 - (v81 * v116));
						v112 = (v104 - (v81 * v117));
						v113 = (v105 * (v85 * min(max((1f - abs(((v99 * v117) + ((v101 * v115) + (v100 * v116))))), 0f), 1f)));
					}
					if (v113 > 0.01f) {
						let v118 = ((u32(i32(floor(min(max((v112 + 0.5f), (-1e+09f)), 1e+09f)))) + 4294967294u) >> 2u);
						let v119 = ((((u32(i32(floor(min(max((v111 + 0.5f), (-1e+09f)), 1e+09f)))) + 4294967294u) >> 2u) * 471071387u) + ((u32(i32(floor(min(max((v110 + 0.5f), (-1e+09f)), 1e+09f)))) + 4294967294u) >> 2u));
						var v120 = 0u;
						loop {
							let v121 = v120;
							let v122 = (((((v119 + (v121 & 1u)) + select(471071387u, 0u, ((v121 & 2u) == 0u))) + (((v121 >> 2u) + v118) * 610177505u)) & 1073741823u) | 1073741824u);
							let v123 = (((v122 >> 16u) ^ v122) * 2246822507u);
							let v124 = (((v123 >> 13u) ^ v123) * 3266489909u);
							var v125 = ((v124 >> 16u) ^ v124);
							var v126 = 0u;
							var v127 = v122;
							loop {
								let v128 = v125;
								let v129 = v126;
								let v130 = v127;
								let v131 = (v128 & v56);
								let v132 = v57 * 4u + v131;
								let v133 = u32(atomicLoad(&block_keys_[v132]));
								var v134 = v133;
								if (i32(v133) < i32(v130)) {
									let v135 = v58 * 4u + v131;
									let v136 = u32(atomicMax(&block_keys_[v132], i32(v130)));
									frame_counts_[v135] = 1u;
									v134 = v136;
								}
								var v137 = u32();
								var v138 = u32();
								var v139 = u32();
								var v140 = true;
								if ((v134 != 0u) & (v134 != v130)) {
									let v141 = (v129 + 1u);
									v137 = u32(min(i32(v134), i32(v130)));
									v138 = v141;
									v139 = (v131 + 1u);
									v140 = (v141 == 64u);
								}
								if v140 {
									break;
								}
								else {
									v125 = v139;
									v126 = v138;
									v127 = v137;
									continue;
								}
							}
							let v142 = (v121 + 1u);
							if (v142 == 8u) {
								break;
							}
							else {
								v120 = v142;
								continue;
							}
						}
					}
					let v143 = (v87 + 1u);
					if (v143 == v55) {
						break;
					}
					else {
						v86 = v143;
						continue;
					}
				}
			}
		}
	}
}
