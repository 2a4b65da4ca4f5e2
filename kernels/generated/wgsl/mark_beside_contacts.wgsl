@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(1) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(2) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(5) var<storage, read> state_: array<vec4u>;
@group(0) @binding(23) var<storage, read> point_: array<vec4u>;
@group(0) @binding(24) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(25) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(26) var<storage, read_write> motion_: array<atomic<u32>>;
@group(0) @binding(27) var<storage, read_write> beside_contact_: array<u32>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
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
		let v7 = signature_[2u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[12u].x;
			var v10 = 0u;
			var v11 = 0u;
			var v12 = 0u;
			if (signature_[12u].y != 0u) {
				let v13 = v9 * 2u + v6;
				let v14 = signature_[12u].z;
				let v15 = v14 + v6 * 2u;
				let v16 = nearby_[v13];
				v10 = v16.x;
				v11 = signature_[2u].x;
				v12 = v15;
			}
			let v17 = signature_[13u].x;
			let v18 = v17 + v6;
			let v19 = u32(atomicLoad(&motion_[v18 * 4u + 3u]));
			if select(((v19 & 1073741824u) != 0u), true, (v10 != 0u)) {
				let v20 = signature_[11u].z;
				let v21 = v20 + v6;
				let v22 = point_[v21];
				let v23 = bitcast<f32>(v22.x);
				let v24 = bitcast<f32>(v22.y);
				let v25 = bitcast<f32>(v22.z);
				let v26 = (bitcast<f32>(signature_[3u].x) * (-0.01f));
				let v27 = (v19 > 3221225471u);
				let v28 = (!v27);
				let v29 = select((-3e+38f), 3e+38f, v27);
				let v30 = (v10 != 0u);
				var v31 = v29;
				if v30 {
					let v32 = signature_[1u].x;
					let v33 = v32 * 4u + v6;
					let v34 = neighbor_count_[v33];
					let v35 = select(v34, 0u, (v34 == 4294967295u));
					let v36 = signature_[0u].z;
					let v37 = v36 + v6;
					let v38 = neighbors_[v37 * 4u];
					let v39 = neighbors_[v37 * 4u + 1u];
					let v40 = neighbors_[v37 * 4u + 2u];
					let v41 = neighbors_[v37 * 4u + 3u];
					let v42 = signature_[2u].x;
					let v43 = (v42 > 2097152u);
					let v44 = ((signature_[1u].z + 5u) / 6u);
					let v45 = v36 + u32(i32(((v42 << 2u) * v44)) >> 2u);
					let v46 = v45 * 4u + v6;
					let v47 = (v35 != 0u);
					let v48 = (v44 << 2u);
					let v49 = v36 * 4u + v6;
					var v50 = 0u;
					var v51 = v29;
					var v52 = f32();
					loop {
						let v53 = v50;
						let v54 = v51;
						let v55 = v12 + (v53 * v11) * 2u;
						let v56 = contacts_[v55];
						let v57 = bitcast<f32>(v56.x);
						let v58 = bitcast<f32>(v56.y);
						let v59 = bitcast<f32>(v56.z);
						let v60 = bitcast<f32>(v56.w);
						var v61 = 0u;
						if v43 {
							let v62 = neighbors_[v46];
							v61 = v62;
						}
						var v63 = v54;
						if v47 {
							let v64 = (-v58);
							var v65 = v38;
							var v66 = v39;
							var v67 = v40;
							var v68 = v41;
							var v69 = 0u;
							var v70 = 1u;
							var v71 = v61;
							var v72 = v54;
							var v73 = f32();
							loop {
								let v74 = v65;
								let v75 = v66;
								let v76 = v67;
								let v77 = v68;
								let v78 = v69;
								let v79 = v70;
								let v80 = v71;
								let v81 = v72;
								let v82 = (v74 & 2097151u);
								let v83 = (rotate_in(v75, v74, 11u) & 2097151u);
								let v84 = (v75 >> 10u);
								let v85 = (v76 & 2097151u);
								let v86 = (rotate_in(v77, v76, 11u) & 2097151u);
								let v87 = (v77 >> 10u);
								var v88 = v82;
								var v89 = v83;
								var v90 = v84;
								var v91 = v85;
								var v92 = v86;
								var v93 = v87;
								if (v80 != 0u) {
									v88 = (((v80 << 21u) & 31457280u) | v82);
									v89 = (((v80 << 17u) & 31457280u) | v83);
									v90 = (((v80 << 13u) & 31457280u) | v84);
									v91 = (((v80 << 9u) & 31457280u) | v85);
									v92 = (((v80 << 5u) & 31457280u) | v86);
									v93 = (((v80 << 1u) & 31457280u) | v87);
								}
								let v94 = (v78 + 6u);
								let v95 = (v94 < v35);
								let v96 = (!v95);
								var v97 = v74;
								var v98 = v75;
								var v99 = v76;
								var v100 = v77;
								var v101 = v80;
								if v95 {
									let v102 = v37 + (v79 * v42);
									let v103 = neighbors_[v102 * 4u];
									let v104 = neighbors_[v102 * 4u + 1u];
									let v105 = neighbors_[v102 * 4u + 2u];
									let v106 = neighbors_[v102 * 4u + 3u];
									var v107 = 0u;
									if v43 {
										let v108 = v49 + ((v79 + v48) * v42);
										let v109 = neighbors_[v108];
										v107 = v109;
									}
									v97 = v103;
									v98 = v104;
									v99 = v105;
									v100 = v106;
									v101 = v107;
								}
								let v110 = v20 + v88;
								let v111 = point_[v110];
								let v112 = v20 + v89;
								let v113 = point_[v112];
								let v114 = max(max(v81, (((((bitcast<f32>(v111.y) - v24) * v64) - (v57 * (bitcast<f32>(v111.x) - v23))) - (v59 * (bitcast<f32>(v111.z) - v25))) - v60)), (((((bitcast<f32>(v113.y) - v24) * v64) - (v57 * (bitcast<f32>(v113.x) - v23))) - (v59 * (bitcast<f32>(v113.z) - v25))) - v60));
								let v115 = v20 + v90;
								let v116 = point_[v115];
								let v117 = v20 + v91;
								let v118 = point_[v117];
								let v119 = max(max(v114, (((((bitcast<f32>(v116.y) - v24) * v64) - (v57 * (bitcast<f32>(v116.x) - v23))) - (v59 * (bitcast<f32>(v116.z) - v25))) - v60)), (((((bitcast<f32>(v118.y) - v24) * v64) - (v57 * (bitcast<f32>(v118.x) - v23))) - (v59 * (bitcast<f32>(v118.z) - v25))) - v60));
								let v120 = v20 + v92;
								let v121 = point_[v120];
								let v122 = v20 + v93;
								let v123 = point_[v122];
								let v124 = max(max(v119, (((((bitcast<f32>(v121.y) - v24) * v64) - (v57 * (bitcast<f32>(v121.x) - v23))) - (v59 * (bitcast<f32>(v121.z) - v25))) - v60)), (((((bitcast<f32>(v123.y) - v24) * v64) - (v57 * (bitcast<f32>(v123.x) - v23))) - (v59 * (bitcast<f32>(v123.z) - v25))) - v60));
								if v96 {
									v73 = v124;
									break;
								}
								else {
									v65 = v97;
									v66 = v98;
									v67 = v99;
									v68 = v100;
									v69 = v94;
									v70 = (v79 + 1u);
									v71 = v101;
									v72 = v124;
									continue;
								}
							}
							v63 = v73;
						}
						let v125 = (v53 + 1u);
						if (v125 == v10) {
							v52 = v63;
							break;
						}
						else {
							v50 = v125;
							v51 = v63;
							continue;
						}
					}
					v31 = v52;
				}
				let v126 = signature_[13u].z;
				let v127 = v126 * 4u + v6;
				beside_contact_[v127] = 1u;
				let v128 = signature_[1u].x;
				let v129 = v128 * 4u + v6;
				let v130 = neighbor_count_[v129];
				let v131 = select(v130, 0u, (v130 == 4294967295u));
				let v132 = signature_[0u].z;
				let v133 = v132 + v6;
				let v134 = neighbors_[v133 * 4u];
				let v135 = neighbors_[v133 * 4u + 1u];
				let v136 = neighbors_[v133 * 4u + 2u];
				let v137 = neighbors_[v133 * 4u + 3u];
				let v138 = signature_[2u].x;
				let v139 = (v138 > 2097152u);
				var v140 = 0u;
				if v139 {
					let v141 = v132 + u32(i32(((v138 << 2u) * ((signature_[1u].z + 5u) / 6u))) >> 2u);
					let v142 = v141 * 4u + v6;
					let v143 = neighbors_[v142];
					v140 = v143;
				}
				if (v131 != 0u) {
					let v144 = (((signature_[1u].z + 5u) / 6u) << 2u);
					let v145 = v132 * 4u + v6;
					var v146 = v137;
					var v147 = v136;
					var v148 = v135;
					var v149 = v134;
					var v150 = 0u;
					var v151 = 1u;
					var v152 = v140;
					loop {
						let v153 = v146;
						let v154 = v147;
						let v155 = v148;
						let v156 = v149;
						let v157 = v150;
						let v158 = v151;
						let v159 = v152;
						let v160 = (v156 & 2097151u);
						let v161 = (rotate_in(v155, v156, 11u) & 2097151u);
						let v162 = (v155 >> 10u);
						let v163 = (v154 & 2097151u);
						let v164 = (rotate_in(v153, v154, 11u) & 2097151u);
						let v165 = (v153 >> 10u);
						var v166 = v165;
						var v167 = v164;
						var v168 = v163;
						var v169 = v162;
						var v170 = v161;
						var v171 = v160;
						if (v159 != 0u) {
							v166 = (((v159 << 1u) & 31457280u) | v165);
							v167 = (((v159 << 5u) & 31457280u) | v164);
							v168 = (((v159 << 9u) & 31457280u) | v163);
							v169 = (((v159 << 13u) & 31457280u) | v162);
							v170 = (((v159 << 17u) & 31457280u) | v161);
							v171 = (((v159 << 21u) & 31457280u) | v160);
						}
						let v172 = (v157 + 6u);
						let v173 = (v172 < v131);
						let v174 = (!v173);
						var v175 = v153;
						var v176 = v154;
						var v177 = v155;
						var v178 = v156;
						var v179 = v159;
						if v173 {
							let v180 = v133 + (v158 * v138);
							let v181 = neighbors_[v180 * 4u];
							let v182 = neighbors_[v180 * 4u + 1u];
							let v183 = neighbors_[v180 * 4u + 2u];
							let v184 = neighbors_[v180 * 4u + 3u];
							var v185 = 0u;
							if v139 {
								let v186 = v145 + ((v158 + v144) * v138);
								let v187 = neighbors_[v186];
								v185 = v187;
							}
							v175 = v184;
							v176 = v183;
							v177 = v182;
							v178 = v181;
							v179 = v185;
						}
						let v188 = v126 * 4u + v171;
						beside_contact_[v188] = 1u;
						let v189 = v126 * 4u + v170;
						beside_contact_[v189] = 1u;
						let v190 = v126 * 4u + v169;
						beside_contact_[v190] = 1u;
						let v191 = v126 * 4u + v168;
						beside_contact_[v191] = 1u;
						let v192 = v126 * 4u + v167;
						beside_contact_[v192] = 1u;
						let v193 = v126 * 4u + v166;
						beside_contact_[v193] = 1u;
						if v174 {
							break;
						}
						else {
							v146 = v175;
							v147 = v176;
							v148 = v177;
							v149 = v178;
							v150 = v172;
							v151 = (v158 + 1u);
							v152 = v179;
							continue;
						}
					}
				}
				if (!(v31 <= v26)) {
					atomicOr(&motion_[v18 * 4u + 3u], u32(268435456u));
					let v194 = neighbor_count_[v129];
					if ((v194 + 4294967295u) < 4294967294u) {
						let v195 = (((signature_[1u].z + 5u) / 6u) << 2u);
						let v196 = (-v26);
						let v197 = v132 * 4u + v6;
						var v198 = 0u;
						var v199 = 0u;
						var v200 = 0u;
						var v201 = 0u;
						var v202 = 0u;
						var v203 = 0u;
						var v204 = 0u;
						loop {
							let v205 = v198;
							let v206 = v199;
							let v207 = v200;
							let v208 = v201;
							let v209 = v202;
							let v210 = v203;
							let v211 = v204;
							let v212 = (v211 / 6u);
							var v213 = v210;
							var v214 = v209;
							var v215 = v208;
							var v216 = v207;
							var v217 = v206;
							var v218 = v205;
							if ((v212 * 4294967290u) == (0u - v211)) {
								let v219 = v133 + (v212 * v138);
								let v220 = neighbors_[v219 * 4u];
								let v221 = neighbors_[v219 * 4u + 1u];
								let v222 = neighbors_[v219 * 4u + 2u];
								let v223 = neighbors_[v219 * 4u + 3u];
								var v224 = 0u;
								if v139 {
									let v225 = v197 + ((v212 + v195) * v138);
									let v226 = neighbors_[v225];
									v224 = v226;
								}
								let v227 = (v220 & 2097151u);
								let v228 = (rotate_in(v221, v220, 11u) & 2097151u);
								let v229 = (v221 >> 10u);
								let v230 = (v222 & 2097151u);
								let v231 = (rotate_in(v223, v222, 11u) & 2097151u);
								let v232 = (v223 >> 10u);
								var v233 = v232;
								var v234 = v231;
								var v235 = v230;
								var v236 = v229;
								var v237 = v228;
								var v238 = v227;
								if (v224 != 0u) {
									v233 = (((v224 << 1u) & 31457280u) | v232);
									v234 = (((v224 << 5u) & 31457280u) | v231);
									v235 = (((v224 << 9u) & 31457280u) | v230);
									v236 = (((v224 << 13u) & 31457280u) | v229);
									v237 = (((v224 << 17u) & 31457280u) | v228);
									v238 = (((v224 << 21u) & 31457280u) | v227);
								}
								v213 = v233;
								v214 = v234;
								v215 = v235;
								v216 = v236;
								v217 = v237;
								v218 = v238;
							}
							var v239 = true;
							if v28 {
								let v240 = v20 + v218;
								let v241 = point_[v240];
								let v242 = (bitcast<f32>(v241.x) - v23);
								let v243 = (bitcast<f32>(v241.y) - v24);
								let v244 = (bitcast<f32>(v241.z) - v25);
								var v245 = false;
								if v30 {
									var v246 = 0u;
									var v247 = false;
									var v248 = bool();
									loop {
										let v249 = v246;
										let v250 = v247;
										let v251 = v12 + (v249 * v11) * 2u;
										let v252 = contacts_[v251];
										let v253 = bitcast<f32>(v252.w);
										var v254 = v250;
										if (v253 > 0f) {
											let v255 = contacts_[v251];
											v254 = (v250 | ((v253 + ((v244 * bitcast<f32>(v255.z)) + ((v243 * bitcast<f32>(v255.y)) + (v242 * bitcast<f32>(v255.x))))) < v196));
										}
										let v256 = (v249 + 1u);
										if (v256 == v10) {
											v248 = v254;
											break;
										}
										else {
											v246 = v256;
											v247 = v254;
											continue;
										}
									}
									v245 = v248;
								}
								v239 = v245;
							}
							if v239 {
								let v257 = v17 + v218;
								atomicOr(&motion_[v257 * 4u + 3u], u32(268435456u));
							}
							let v258 = (v211 + 1u);
							if (v258 == v194) {
								break;
							}
							else {
								v198 = v217;
								v199 = v216;
								v200 = v215;
								v201 = v214;
								v202 = v213;
								v203 = v6;
								v204 = v258;
								continue;
							}
						}
					}
				}
			}
		}
	}
}
