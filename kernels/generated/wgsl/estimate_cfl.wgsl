@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(24) var<storage, read> collider_bvh_: array<vec4u>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(31) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(38) var<storage, read> cell_start_: array<u32>;
@group(0) @binding(39) var<storage, read> point_: array<vec4u>;
@group(0) @binding(40) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(41) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(42) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(43) var<storage, read_write> state_: array<atomic<i32>>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn float_from_wide(x: vec2u, is_signed: bool) -> f32 {
	let is_negative = is_signed && i32(x.y) < 0;
	let size = vec2f(negate_if(x, is_negative));
	return (size.y * 0x1p32f + size.x) * select(1.0, -1.0, is_negative);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
}
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 128>;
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
		let v7 = signature_[21u].z;
		let v8 = u32(atomicLoad(&state_[v7 * 4u + 40u]));
		let v9 = u32(atomicLoad(&state_[v7 * 4u + 41u]));
		let v10 = u32(atomicLoad(&state_[v7 * 4u + 42u]));
		let v11 = u32(atomicLoad(&state_[v7 * 4u + 43u]));
		let v12 = u32(atomicLoad(&state_[v7 * 4u + 44u]));
		let v13 = u32(atomicLoad(&state_[v7 * 4u + 45u]));
		let v14 = u32(atomicLoad(&state_[v7 * 4u + 46u]));
		let v15 = u32(atomicLoad(&state_[v7 * 4u + 47u]));
		let v16 = (1f / float_from_wide(wide_add(vec2u(v14, v15), vec2u(1u, 0u)), false));
		let v17 = (v16 * float_from_wide(vec2u(v8, v9), true));
		let v18 = (v16 * float_from_wide(vec2u(v10, v11), true));
		let v19 = (v16 * float_from_wide(vec2u(v12, v13), true));
		let v20 = bitcast<f32>(signature_[17u].x);
		let v21 = (1f / (v20 * v20));
		let v22 = u32(atomicLoad(&state_[v7 * 4u]));
		let v23 = (v6 << 2u);
		var v24 = 0u;
		var v25 = vec2u(0u, 0u);
		var v26 = 0u;
		if (v23 < v22) {
			let v27 = (v22 + 4294967295u);
			let v28 = signature_[20u].x;
			let v29 = signature_[10u].x;
			let v30 = signature_[15u].z;
			let v31 = select(4u, 6u, (signature_[2u].z == 0u));
			let v32 = signature_[19u].z;
			let v33 = signature_[15u].x;
			let v34 = signature_[16u].z;
			let v35 = (v34 > 2097152u);
			let v36 = ((signature_[16u].x + 5u) / 6u);
			let v37 = (v36 << 2u);
			let v38 = (signature_[8u].z != 0u);
			let v39 = bitcast<f32>(signature_[22u].x);
			let v40 = bitcast<f32>(signature_[5u].x);
			let v41 = bitcast<f32>(signature_[5u].y);
			let v42 = bitcast<f32>(signature_[5u].z);
			let v43 = bitcast<f32>(signature_[2u].w);
			let v44 = bitcast<f32>(signature_[3u].x);
			let v45 = bitcast<f32>(signature_[3u].y);
			let v46 = bitcast<f32>(signature_[3u].z);
			let v47 = bitcast<f32>(signature_[3u].w);
			let v48 = bitcast<f32>(signature_[4u].x);
			let v49 = bitcast<f32>(signature_[4u].y);
			let v50 = bitcast<f32>(signature_[4u].z);
			let v51 = bitcast<f32>(signature_[4u].w);
			let v52 = bitcast<f32>(signature_[6u].z);
			let v53 = bitcast<f32>(signature_[6u].w);
			let v54 = bitcast<f32>(signature_[7u].x);
			let v55 = (((v52 * v52) + (v53 * v53)) + (v54 * v54));
			let v56 = (!((abs(v39) * v55) < 1e-20f));
			let v57 = sqrt(v55);
			let v58 = (v39 * v57);
			let v59 = (1f / v57);
			let v60 = (v52 * v59);
			let v61 = (v53 * v59);
			let v62 = (v54 * v59);
			let v63 = (abs(v58) < 0.03f);
			let v64 = ((v45 * v61) - (v44 * v62));
			let v65 = ((v43 * v62) - (v45 * v60));
			let v66 = ((v44 * v60) - (v43 * v61));
			let v67 = ((v48 * v61) - (v47 * v62));
			let v68 = ((v46 * v62) - (v48 * v60));
			let v69 = ((v47 * v60) - (v46 * v61));
			let v70 = ((v51 * v61) - (v50 * v62));
			let v71 = ((v49 * v62) - (v51 * v60));
			let v72 = ((v50 * v60) - (v49 * v61));
			let v73 = bitcast<f32>(signature_[5u].w);
			let v74 = bitcast<f32>(signature_[6u].x);
			let v75 = bitcast<f32>(signature_[6u].y);
			let v76 = (v40 + (v39 * v73));
			let v77 = (v41 + (v39 * v74));
			let v78 = (v42 + (v39 * v75));
			let v79 = bitcast<f32>(signature_[7u].y);
			let v80 = bitcast<f32>(signature_[7u].z);
			let v81 = bitcast<f32>(signature_[7u].w);
			let v82 = bitcast<f32>(signature_[0u].z);
			let v83 = (v82 * select(3.2f, 2.5f, (signature_[9u].x == 0u)));
			let v84 = signature_[20u].z;
			let v85 = (signature_[20u].w != 0u);
			let v86 = signature_[21u].x;
			let v87 = signature_[13u].x;
			let v88 = (signature_[13u].z != 0u);
			let v89 = bitcast<f32>(signature_[10u].z);
			let v90 = bitcast<f32>(signature_[10u].w);
			let v91 = bitcast<f32>(signature_[11u].x);
			let v92 = bitcast<f32>(signature_[11u].y);
			let v93 = bitcast<f32>(signature_[11u].z);
			let v94 = bitcast<f32>(signature_[11u].w);
			let v95 = (v82 * v82);
			let v96 = signature_[12u].x;
			let v97 = (v82 * 0.25f);
			let v98 = (v97 * 0.99f);
			let v99 = bitcast<f32>(signature_[0u].w);
			let v100 = bitcast<f32>(signature_[18u].y);
			let v101 = (v17 * v100);
			let v102 = (v18 * v100);
			let v103 = (v19 * v100);
			let v104 = signature_[19u].x;
			let v105 = select(sin(v58), (v58 * (1f - ((v58 * v58) / 6f))), v63);
			let v106 = select((1f - cos(v58)), (v58 * (v105 * 0.5f)), v63);
			let v107 = ((v43 + (v64 * v105)) + (((v61 * v66) - (v62 * v65)) * v106));
			let v108 = ((v44 + (v65 * v105)) + (((v62 * v64) - (v60 * v66)) * v106));
			let v109 = ((v45 + (v66 * v105)) + (((v60 * v65) - (v61 * v64)) * v106));
			let v110 = ((v46 + (v67 * v105)) + (((v61 * v69) - (v62 * v68)) * v106));
			let v111 = ((v47 + (v68 * v105)) + (((v62 * v67) - (v60 * v69)) * v106));
			let v112 = ((v48 + (v69 * v105)) + (((v60 * v68) - (v61 * v67)) * v106));
			let v113 = ((v49 + (v70 * v105)) + (((v61 * v72) - (v62 * v71)) * v106));
			let v114 = ((v50 + (v71 * v105)) + (((v62 * v70) - (v60 * v72)) * v106));
			let v115 = ((v51 + (v72 * v105)) + (((v60 * v71) - (v61 * v70)) * v106));
			let v116 = v33 + u32(i32(((v34 << 2u) * v36)) >> 2u);
			var v117 = v23;
			var v118 = 0f;
			var v119 = vec2u(0u, 0u);
			var v120 = 0u;
			var v121 = v6;
			var v122 = u32();
			var v123 = vec2u();
			var v124 = f32();
			loop {
				let v125 = v117;
				let v126 = v118;
				let v127 = v119;
				let v128 = v120;
				let v129 = v121;
				let v130 = (((v129 >> 16u) ^ v129) * 2246822507u);
				let v131 = (((v130 >> 13u) ^ v130) * 3266489909u);
				let v132 = min(((((v131 >> 16u) ^ v131) & 3u) | v125), v27);
				let v133 = v28 + v132;
				let v134 = motion_[v133];
				let v135 = bitcast<f32>(v134.x);
				let v136 = bitcast<f32>(v134.y);
				let v137 = bitcast<f32>(v134.z);
				let v138 = v29 + ((v134.w >> 24u) & 15u) * 6u;
				let v139 = v30 * 4u + v132;
				let v140 = neighbor_count_[v139];
				var v141 = v128;
				var v142 = v127;
				var v143 = v126;
				if (!((v140 < v31) | ((v140 & 3221225472u) == 1073741824u))) {
					var v144 = v126;
					var v145 = v127;
					var v146 = v128;
					if (materials_[v138 + 4u].x == 0u) {
						let v147 = v32 + v132;
						let v148 = point_[v147];
						let v149 = bitcast<f32>(v148.x);
						let v150 = bitcast<f32>(v148.y);
						let v151 = bitcast<f32>(v148.z);
						let v152 = select((v140 & 1073741823u), 0u, (v140 == 4294967295u));
						let v153 = v33 + v132;
						let v154 = neighbors_[v153 * 4u];
						let v155 = neighbors_[v153 * 4u + 1u];
						let v156 = neighbors_[v153 * 4u + 2u];
						let v157 = neighbors_[v153 * 4u + 3u];
						var v158 = 0u;
						if v35 {
							let v159 = v116 * 4u + v132;
							let v160 = neighbors_[v159];
							v158 = v160;
						}
						var v161 = 0f;
						if (v152 != 0u) {
							let v162 = (((v152 + 4294967295u) / 6u) + 1u);
							let v163 = v33 * 4u + v132;
							var v164 = v157;
							var v165 = v156;
							var v166 = v155;
							var v167 = v154;
							var v168 = 0u;
							var v169 = 1u;
							var v170 = v158;
							var v171 = 0f;
							var v172 = f32();
							loop {
								let v173 = v164;
								let v174 = v165;
								let v175 = v166;
								let v176 = v167;
								let v177 = v168;
								let v178 = v169;
								let v179 = v170;
								let v180 = v171;
								let v181 = (v176 & 2097151u);
								let v182 = (rotate_in(v175, v176, 11u) & 2097151u);
								let v183 = (v175 >> 10u);
								let v184 = (v174 & 2097151u);
								let v185 = (rotate_in(v173, v174, 11u) & 2097151u);
								let v186 = (v173 >> 10u);
								var v187 = v181;
								var v188 = v182;
								var v189 = v183;
								var v190 = v184;
								var v191 = v185;
								var v192 = v186;
								if (v179 != 0u) {
									v187 = (((v179 << 21u) & 31457280u) | v181);
									v188 = (((v179 << 17u) & 31457280u) | v182);
									v189 = (((v179 << 13u) & 31457280u) | v183);
									v190 = (((v179 << 9u) & 31457280u) | v184);
									v191 = (((v179 << 5u) & 31457280u) | v185);
									v192 = (((v179 << 1u) & 31457280u) | v186);
								}
								let v193 = (v177 + 6u);
								var v194 = v173;
								var v195 = v174;
								var v196 = v175;
								var v197 = v176;
								var v198 = v179;
								if (v193 < v152) {
									let v199 = v153 + (v178 * v34);
									let v200 = neighbors_[v199 * 4u];
									let v201 = neighbors_[v199 * 4u + 1u];
									let v202 = neighbors_[v199 * 4u + 2u];
									let v203 = neighbors_[v199 * 4u + 3u];
									var v204 = 0u;
									if v35 {
										let v205 = v163 + ((v178 + v37) * v34);
										let v206 = neighbors_[v205];
										v204 = v206;
									}
									v194 = v203;
									v195 = v202;
									v196 = v201;
									v197 = v200;
									v198 = v204;
								}
								let v207 = v28 + v187;
								let v208 = motion_[v207];
								let v209 = (bitcast<f32>(v208.x) - v135);
								let v210 = (bitcast<f32>(v208.y) - v136);
								let v211 = (bitcast<f32>(v208.z) - v137);
								let v212 = v28 + v188;
								let v213 = motion_[v212];
								let v214 = (bitcast<f32>(v213.x) - v135);
								let v215 = (bitcast<f32>(v213.y) - v136);
								let v216 = (bitcast<f32>(v213.z) - v137);
								let v217 = v28 + v189;
								let v218 = motion_[v217];
								let v219 = (bitcast<f32>(v218.x) - v135);
								let v220 = (bitcast<f32>(v218.y) - v136);
								let v221 = (bitcast<f32>(v218.z) - v137);
								let v222 = max(max(max(v180, (((v209 * v209) + (v210 * v210)) + (v211 * v211))), (((v214 * v214) + (v215 * v215)) + (v216 * v216))), (((v219 * v219) + (v220 * v220)) + (v221 * v221)));
								let v223 = v28 + v190;
								let v224 = motion_[v223];
								let v225 = (bitcast<f32>(v224.x) - v135);
								let v226 = (bitcast<f32>(v224.y) - v136);
								let v227 = (bitcast<f32>(v224.z) - v137);
								let v228 = v28 + v191;
								let v229 = motion_[v228];
								let v230 = (bitcast<f32>(v229.x) - v135);
								let v231 = (bitcast<f32>(v229.y) - v136);
								let v232 = (bitcast<f32>(v229.z) - v137);
								let v233 = v28 + v192;
								let v234 = motion_[v233];
								let v235 = (bitcast<f32>(v234.x) - v135);
								let v236 = (bitcast<f32>(v234.y) - v136);
								let v237 = (bitcast<f32>(v234.z) - v137);
								let v238 = max(max(max(v222, (((v225 * v225) + (v226 * v226)) + (v227 * v227))), (((v230 * v230) + (v231 * v231)) + (v232 * v232))), (((v235 * v235) + (v236 * v236)) + (v237 * v237)));
								if (v178 == v162) {
									v172 = v238;
									break;
								}
								else {
									v164 = v194;
									v165 = v195;
									v166 = v196;
									v167 = v197;
									v168 = v193;
									v169 = (v178 + 1u);
									v170 = v198;
									v171 = v238;
									continue;
								}
							}
							v161 = v172;
						}
						var v239 = false;
						var v240 = v161;
						if v38 {
							let v241 = (v149 - v40);
							let v242 = (v150 - v41);
							let v243 = (v151 - v42);
							let v244 = abs((((v43 * v241) + (v44 * v242)) + (v45 * v243)));
							let v245 = abs((((v46 * v241) + (v47 * v242)) + (v48 * v243)));
							let v246 = abs((((v49 * v241) + (v50 * v242)) + (v51 * v243)));
							var v247 = v45;
							var v248 = v44;
							var v249 = v43;
							var v250 = v46;
							var v251 = v47;
							var v252 = v48;
							var v253 = v49;
							var v254 = v50;
							var v255 = v51;
							if v56 {
								v247 = v109;
								v248 = v108;
								v249 = v107;
								v250 = v110;
								v251 = v111;
								v252 = v112;
								v253 = v113;
								v254 = v114;
								v255 = v115;
							}
							let v256 = (((v39 * v135) + v149) - v76);
							let v257 = (((v39 * v136) + v150) - v77);
							let v258 = (((v39 * v137) + v151) - v78);
							let v259 = min(min((v79 - max(v244, abs(((v258 * v247) + ((v257 * v248) + (v256 * v249)))))), (v80 - max(v245, abs((((v256 * v250) + (v257 * v251)) + (v258 * v252)))))), (v81 - max(v246, abs((((v256 * v253) + (v257 * v254)) + (v258 * v255))))));
							var v260 = false;
							var v261 = v161;
							if (v259 < v83) {
								let v262 = (v135 - (v73 + ((v53 * v243) - (v54 * v242))));
								let v263 = (v136 - (v74 + ((v54 * v241) - (v52 * v243))));
								let v264 = (v137 - (v75 + ((v52 * v242) - (v53 * v241))));
								v260 = true;
								v261 = max(((v264 * v264) + ((v262 * v262) + (v263 * v263))), v161);
							}
							v239 = v260;
							v240 = v261;
						}
						var v265 = 0u;
						var v266 = 0u;
						var v267 = 0u;
						if v85 {
							let v268 = v84 * 2u + v132;
							let v269 = v86 + v132 * 2u;
							let v270 = nearby_[v268];
							v265 = (vec2u(v270.x, v270.y).x & 15u);
							v266 = v34;
							v267 = v269;
						}
						var v271 = v240;
						var v272 = v239;
						if (v265 != 0u) {
							var v273 = 0u;
							var v274 = v240;
							var v275 = f32();
							loop {
								let v276 = v273;
								let v277 = v274;
								let v278 = v267 + (v276 * v266) * 2u;
								let v279 = contacts_[v278 + 1u];
								let v280 = v87 + (v279.w & 4095u) * 27u;
								let v281 = colliders_[v280 + 22u];
								let v282 = colliders_[v280 + 23u];
								let v283 = bitcast<f32>(v282.y);
								let v284 = bitcast<f32>(v282.z);
								let v285 = bitcast<f32>(v282.w);
								let v286 = colliders_[v280 + 21u];
								let v287 = (v149 - bitcast<f32>(v286.w));
								let v288 = (v150 - bitcast<f32>(v281.x));
								let v289 = (v151 - bitcast<f32>(v281.y));
								let v290 = (bitcast<f32>(v281.z) + ((v284 * v289) - (v285 * v288)));
								let v291 = (bitcast<f32>(v281.w) + ((v285 * v287) - (v283 * v289)));
								let v292 = (bitcast<f32>(v282.x) + ((v283 * v288) - (v284 * v287)));
								let v293 = colliders_[v280 + 2u];
								var v294 = 0f;
								var v295 = 0f;
								var v296 = 0f;
								if (!(bitcast<f32>(v293.z) == 0f)) {
									let v297 = colliders_[v280 + 19u];
									let v298 = bitcast<f32>(v297.z);
									let v299 = bitcast<f32>(v297.w);
									let v300 = colliders_[v280 + 20u];
									let v301 = bitcast<f32>(v300.x);
									let v302 = (((v287 * v298) + (v288 * v299)) + (v289 * v301));
									let v303 = bitcast<f32>(v300.y);
									let v304 = bitcast<f32>(v300.z);
									let v305 = bitcast<f32>(v300.w);
									let v306 = (((v287 * v303) + (v288 * v304)) + (v289 * v305));
									let v307 = colliders_[v280 + 21u];
									let v308 = bitcast<f32>(v307.x);
									let v309 = bitcast<f32>(v307.y);
									let v310 = bitcast<f32>(v307.z);
									let v311 = (((v287 * v308) + (v288 * v309)) + (v289 * v310));
									let v312 = colliders_[v280 + 2u];
									let v313 = bitcast<f32>(v312.w);
									let v314 = colliders_[v280];
									let v315 = ((v279.w >> 12u) * 3u);
									let v316 = v314.z + v315;
									let v317 = pool_[v316];
									let v318 = bitcast<f32>(v317.x);
									let v319 = bitcast<f32>(v317.y);
									let v320 = bitcast<f32>(v317.z);
									let v321 = pool_[v316 + 1u];
									let v322 = bitcast<f32>(v321.x);
									let v323 = bitcast<f32>(v321.y);
									let v324 = bitcast<f32>(v321.z);
									let v325 = pool_[v316 + 2u];
									let v326 = bitcast<f32>(v325.x);
									let v327 = bitcast<f32>(v325.y);
									let v328 = bitcast<f32>(v325.z);
									var v329 = v318;
									var v330 = v319;
									var v331 = v320;
									var v332 = v322;
									var v333 = v323;
									var v334 = v324;
									var v335 = v326;
									var v336 = v327;
									var v337 = v328;
									if (!(v313 == 0f)) {
										let v338 = colliders_[v280 + 2u];
										let v339 = v338.x + v315;
										let v340 = pool_[v339];
										let v341 = pool_[v339 + 1u];
										let v342 = pool_[v339 + 2u];
										v329 = (v318 - (v313 * bitcast<f32>(v340.x)));
										v330 = (v319 - (v313 * bitcast<f32>(v340.y)));
										v331 = (v320 - (v313 * bitcast<f32>(v340.z)));
										v332 = (v322 - (v313 * bitcast<f32>(v341.x)));
										v333 = (v323 - (v313 * bitcast<f32>(v341.y)));
										v334 = (v324 - (v313 * bitcast<f32>(v341.z)));
										v335 = (v326 - (v313 * bitcast<f32>(v342.x)));
										v336 = (v327 - (v313 * bitcast<f32>(v342.y)));
										v337 = (v328 - (v313 * bitcast<f32>(v342.z)));
									}
									let v343 = colliders_[v280 + 7u];
									let v344 = colliders_[v280 + 8u];
									let v345 = colliders_[v280 + 9u];
									let v346 = (((v302 * bitcast<f32>(v343.y)) + (v306 * bitcast<f32>(v344.x))) + (v311 * bitcast<f32>(v344.w)));
									let v347 = (((v302 * bitcast<f32>(v343.z)) + (v306 * bitcast<f32>(v344.y))) + (v311 * bitcast<f32>(v345.x)));
									let v348 = (((v302 * bitcast<f32>(v343.w)) + (v306 * bitcast<f32>(v344.z))) + (v311 * bitcast<f32>(v345.y)));
									let v349 = (v332 - v329);
									let v350 = (v333 - v330);
									let v351 = (v334 - v331);
									let v352 = (v335 - v329);
									let v353 = (v336 - v330);
									let v354 = (v337 - v331);
									let v355 = ((v350 * v354) - (v351 * v353));
									let v356 = ((v351 * v352) - (v349 * v354));
									let v357 = ((v349 * v353) - (v350 * v352));
									let v358 = (v329 - v346);
									let v359 = (v330 - v347);
									let v360 = (v331 - v348);
									let v361 = (v332 - v346);
									let v362 = (v333 - v347);
									let v363 = (v334 - v348);
									let v364 = (v335 - v346);
									let v365 = (v336 - v347);
									let v366 = (v337 - v348);
									let v367 = max(((v357 * ((v361 * v365) - (v364 * v362))) + ((v355 * ((v362 * v366) - (v365 * v363))) + (v356 * ((v364 * v363) - (v361 * v366))))), 1e-30f);
									let v368 = max(((v357 * ((v364 * v359) - (v358 * v365))) + ((v355 * ((v365 * v360) - (v359 * v366))) + (v356 * ((v358 * v366) - (v364 * v360))))), 1e-30f);
									let v369 = max(((v357 * ((v358 * v362) - (v361 * v359))) + ((v355 * ((v359 * v363) - (v362 * v360))) + (v356 * ((v361 * v360) - (v358 * v363))))), 1e-30f);
									let v370 = (1f / (v369 + (v367 + v368)));
									let v371 = (v367 * v370);
									let v372 = (v368 * v370);
									let v373 = (v369 * v370);
									let v374 = colliders_[v280 + 2u];
									let v375 = v374.x + v315;
									let v376 = pool_[v375];
									let v377 = pool_[v375 + 1u];
									let v378 = pool_[v375 + 2u];
									let v379 = ((bitcast<f32>(v378.x) * v373) + ((bitcast<f32>(v376.x) * v371) + (bitcast<f32>(v377.x) * v372)));
									let v380 = ((bitcast<f32>(v378.y) * v373) + ((bitcast<f32>(v376.y) * v371) + (bitcast<f32>(v377.y) * v372)));
									let v381 = ((bitcast<f32>(v378.z) * v373) + ((bitcast<f32>(v376.z) * v371) + (bitcast<f32>(v377.z) * v372)));
									let v382 = colliders_[v280 + 5u];
									let v383 = colliders_[v280 + 6u];
									let v384 = (((bitcast<f32>(v382.x) * v379) + (bitcast<f32>(v382.w) * v380)) + (v381 * bitcast<f32>(v383.z)));
									let v385 = (((bitcast<f32>(v382.y) * v379) + (bitcast<f32>(v383.x) * v380)) + (v381 * bitcast<f32>(v383.w)));
									let v386 = (((bitcast<f32>(v382.z) * v379) + (bitcast<f32>(v383.y) * v380)) + (v381 * bitcast<f32>(v343.x)));
									v294 = (((v301 * v384) + (v305 * v385)) + (v310 * v386));
									v295 = (((v299 * v384) + (v304 * v385)) + (v309 * v386));
									v296 = (((v298 * v384) + (v303 * v385)) + (v308 * v386));
								}
								let v387 = (v135 - (v290 + v296));
								let v388 = (v136 - (v291 + v295));
								let v389 = (v137 - (v292 + v294));
								let v390 = max((((v387 * v387) + (v388 * v388)) + (v389 * v389)), v277);
								let v391 = (v276 + 1u);
								if (v391 == v265) {
									v275 = v390;
									break;
								}
								else {
									v273 = v391;
									v274 = v390;
									continue;
								}
							}
							v271 = v275;
							v272 = true;
						}
						let v392 = ((v39 * v135) + v149);
						let v393 = ((v39 * v136) + v150);
						let v394 = ((v39 * v137) + v151);
						let v395 = min(v149, v392);
						let v396 = min(v150, v393);
						let v397 = min(v151, v394);
						let v398 = max(v149, v392);
						let v399 = max(v150, v393);
						let v400 = max(v151, v394);
						var v401 = v271;
						var v402 = v272;
						if v88 {
							let v403 = max(max((v89 - v398), ((v395 - v92) + 0f)), 0f);
							let v404 = max(max((v90 - v399), ((v396 - v93) + 0f)), 0f);
							let v405 = max(max((v91 - v400), ((v397 - v94) + 0f)), 0f);
							var v406 = v272;
							var v407 = v271;
							if (!((((v403 * v403) + (v404 * v404)) + (v405 * v405)) >= v95)) {
								let v408 = collider_bvh_[v96];
								let v409 = collider_bvh_[v96 + 1u];
								let v410 = max(max((bitcast<f32>(v408.x) - v398), ((v395 - bitcast<f32>(v409.x)) + 0f)), 0f);
								let v411 = max(max((bitcast<f32>(v408.y) - v399), ((v396 - bitcast<f32>(v409.y)) + 0f)), 0f);
								let v412 = max(max((bitcast<f32>(v408.z) - v400), ((v397 - bitcast<f32>(v409.z)) + 0f)), 0f);
								var v413 = v271;
								var v414 = v272;
								var v415 = (((v410 * v410) + (v411 * v411)) + (v412 * v412));
								var v416 = (v409.w | (v408.w << 3u));
								var v417 = 0u;
								var v418 = bool();
								var v419 = f32();
								loop {
									let v420 = v413;
									let v421 = v414;
									let v422 = v415;
									let v423 = v416;
									let v424 = v417;
									let v425 = (v422 < v95);
									let v426 = (v423 & 7u);
									var v427 = v423;
									var v428 = v424;
									var v429 = v425;
									var v430 = v426;
									if (v425 & (v426 == 0u)) {
										var v431 = v424;
										var v432 = v423;
										var v433 = u32();
										var v434 = bool();
										var v435 = u32();
										var v436 = u32();
										loop {
											let v437 = v431;
											let v438 = v432;
											let v439 = v96 + (v438 >> 3u) * 2u;
											let v440 = collider_bvh_[v439];
											let v441 = collider_bvh_[v439 + 1u];
											let v442 = (v441.w | (v440.w << 3u));
											let v443 = max(max((bitcast<f32>(v440.x) - v398), ((v395 - bitcast<f32>(v441.x)) + 0f)), 0f);
											let v444 = max(max((bitcast<f32>(v440.y) - v399), ((v396 - bitcast<f32>(v441.y)) + 0f)), 0f);
											let v445 = max(max((bitcast<f32>(v440.z) - v400), ((v397 - bitcast<f32>(v441.z)) + 0f)), 0f);
											let v446 = (((v443 * v443) + (v444 * v444)) + (v445 * v445));
											let v447 = collider_bvh_[v439 + 2u];
											let v448 = collider_bvh_[v439 + 3u];
											let v449 = (v448.w | (v447.w << 3u));
											let v450 = max(max((bitcast<f32>(v447.x) - v398), ((v395 - bitcast<f32>(v448.x)) + 0f)), 0f);
											let v451 = max(max((bitcast<f32>(v447.y) - v399), ((v396 - bitcast<f32>(v448.y)) + 0f)), 0f);
											let v452 = max(max((bitcast<f32>(v447.z) - v400), ((v397 - bitcast<f32>(v448.z)) + 0f)), 0f);
											let v453 = (((v450 * v450) + (v451 * v451)) + (v452 * v452));
											let v454 = (v446 <= v453);
											let v455 = select(v446, v453, v454);
											let v456 = select(v449, v442, v454);
											let v457 = select(v453, v446, v454);
											var v458 = v437;
											if (v455 < v95) {
												stack[v437 * 2u + 64u] = select(v442, v449, v454);
												stack[v437 * 2u + 65u] = bitcast<u32>(v455);
												v458 = (v437 + 1u);
											}
											let v459 = (v457 < v95);
											let v460 = (v456 & 7u);
											if (!(v459 & (v460 == 0u))) {
												v433 = v458;
												v434 = v459;
												v435 = v460;
												v436 = v456;
												break;
											}
											else {
												v431 = v458;
												v432 = v456;
												continue;
											}
										}
										v427 = v436;
										v428 = v433;
										v429 = v434;
										v430 = v435;
									}
									var v461 = v421;
									var v462 = v420;
									if (v429 & (v430 != 0u)) {
										let v463 = v87 + (v427 >> 3u) * 27u;
										var v464 = 0u;
										var v465 = v421;
										var v466 = v420;
										var v467 = f32();
										var v468 = bool();
										loop {
											let v469 = v464;
											let v470 = v465;
											let v471 = v466;
											let v472 = (!v470);
											let v473 = v463 + v469 * 27u;
											let v474 = colliders_[v473 + 22u];
											let v475 = bitcast<f32>(v474.z);
											let v476 = bitcast<f32>(v474.w);
											let v477 = colliders_[v473 + 23u];
											let v478 = bitcast<f32>(v477.x);
											let v479 = bitcast<f32>(v477.y);
											let v480 = bitcast<f32>(v477.z);
											let v481 = bitcast<f32>(v477.w);
											let v482 = colliders_[v473 + 21u];
											let v483 = bitcast<f32>(v482.w);
											let v484 = bitcast<f32>(v474.x);
											let v485 = bitcast<f32>(v474.y);
											let v486 = (v149 - v483);
											let v487 = (v150 - v484);
											let v488 = (v151 - v485);
											let v489 = (v135 - (v475 + ((v480 * v488) - (v481 * v487))));
											let v490 = (v136 - (v476 + ((v481 * v486) - (v479 * v488))));
											let v491 = (v137 - (v478 + ((v479 * v487) - (v480 * v486))));
											let v492 = colliders_[v473 + 25u];
											var v493 = v471;
											var v494 = v470;
											if (!(bitcast<f32>(v492.y) > 0f)) {
												var v495 = v472;
												if v470 {
													v495 = (!(((v491 * v491) + ((v489 * v489) + (v490 * v490))) <= v471));
												}
												var v496 = true;
												var v497 = v471;
												if v495 {
													let v498 = colliders_[v473 + 19u];
													let v499 = bitcast<f32>(v498.z);
													let v500 = bitcast<f32>(v498.w);
													let v501 = colliders_[v473 + 20u];
													let v502 = bitcast<f32>(v501.x);
													let v503 = bitcast<f32>(v501.y);
													let v504 = bitcast<f32>(v501.z);
													let v505 = bitcast<f32>(v501.w);
													let v506 = colliders_[v473 + 21u];
													let v507 = bitcast<f32>(v506.x);
													let v508 = bitcast<f32>(v506.y);
													let v509 = bitcast<f32>(v506.z);
													let v510 = (((v479 * v479) + (v480 * v480)) + (v481 * v481));
													let v511 = sqrt(v510);
													let v512 = min((floor((v39 * (v511 * 2f))) + 1f), 8f);
													var v513 = v470;
													var v514 = v471;
													if (v512 >= 1f) {
														let v515 = (1f / v511);
														let v516 = (v479 * v515);
														let v517 = (v480 * v515);
														let v518 = (v481 * v515);
														let v519 = ((v517 * v502) - (v518 * v500));
														let v520 = ((v518 * v499) - (v516 * v502));
														let v521 = ((v516 * v500) - (v517 * v499));
														let v522 = ((v517 * v521) - (v518 * v520));
														let v523 = ((v518 * v519) - (v516 * v521));
														let v524 = ((v516 * v520) - (v517 * v519));
														let v525 = ((v517 * v505) - (v518 * v504));
														let v526 = ((v518 * v503) - (v516 * v505));
														let v527 = ((v516 * v504) - (v517 * v503));
														let v528 = ((v517 * v527) - (v518 * v526));
														let v529 = ((v518 * v525) - (v516 * v527));
														let v530 = ((v516 * v526) - (v517 * v525));
														let v531 = ((v517 * v509) - (v518 * v508));
														let v532 = ((v518 * v507) - (v516 * v509));
														let v533 = ((v516 * v508) - (v517 * v507));
														let v534 = ((v517 * v533) - (v518 * v532));
														let v535 = ((v518 * v531) - (v516 * v533));
														let v536 = ((v516 * v532) - (v517 * v531));
														let v537 = colliders_[v473 + 4u];
														let v538 = (v537.x != 5u);
														let v539 = ((v491 * v491) + ((v489 * v489) + (v490 * v490)));
														var v540 = (((v486 * v507) + (v487 * v508)) + (v488 * v509));
														var v541 = (((v486 * v503) + (v487 * v504)) + (v488 * v505));
														var v542 = (((v486 * v499) + (v487 * v500)) + (v488 * v502));
														var v543 = 1f;
														var v544 = v470;
														var v545 = v471;
														var v546 = f32();
														var v547 = bool();
														loop {
															let v548 = v540;
															let v549 = v541;
															let v550 = v542;
															let v551 = v543;
															let v552 = v544;
															let v553 = v545;
															let v554 = ((v39 * v551) / v512);
															var v555 = v509;
															var v556 = v508;
															var v557 = v507;
															var v558 = v505;
															var v559 = v504;
															var v560 = v503;
															var v561 = v499;
															var v562 = v500;
															var v563 = v502;
															if (!((v510 * abs(v554)) < 1e-20f)) {
																let v564 = (v511 * v554);
																let v565 = (abs(v564) < 0.03f);
																var v566 = f32();
																var v567 = true;
																if (!v565) {
																	v566 = sin(v564);
																	v567 = false;
																}
																var v568 = v566;
																if v567 {
																	v568 = (v564 * (1f - ((v564 * v564) / 6f)));
																}
																let v569 = select((1f - cos(v564)), (v564 * (v568 * 0.5f)), v565);
																v555 = ((v509 + (v533 * v568)) + (v536 * v569));
																v556 = ((v508 + (v532 * v568)) + (v535 * v569));
																v557 = ((v507 + (v531 * v568)) + (v534 * v569));
																v558 = ((v505 + (v527 * v568)) + (v530 * v569));
																v559 = ((v504 + (v526 * v568)) + (v529 * v569));
																v560 = ((v503 + (v525 * v568)) + (v528 * v569));
																v561 = ((v499 + (v519 * v568)) + (v522 * v569));
																v562 = ((v500 + (v520 * v568)) + (v523 * v569));
																v563 = ((v502 + (v521 * v568)) + (v524 * v569));
															}
															let v570 = ((v149 + (v135 * v554)) - (v483 + (v475 * v554)));
															let v571 = ((v150 + (v136 * v554)) - (v484 + (v476 * v554)));
															let v572 = ((v151 + (v137 * v554)) - (v485 + (v478 * v554)));
															let v573 = ((v572 * v563) + ((v571 * v562) + (v570 * v561)));
															let v574 = (((v570 * v560) + (v571 * v559)) + (v572 * v558));
															let v575 = (((v570 * v557) + (v571 * v556)) + (v572 * v555));
															var v576 = f32();
															var v577 = true;
															if v538 {
																let v578 = (v573 - v550);
																let v579 = (v574 - v549);
																let v580 = (v575 - v548);
																let v581 = sqrt((((v578 * v578) + (v579 * v579)) + (v580 * v580)));
																let v582 = colliders_[v473 + 4u];
																let v583 = bitcast<f32>(v582.y);
																let v584 = bitcast<f32>(v582.z);
																let v585 = bitcast<f32>(v582.w);
																let v586 = (v583 - v584);
																let v587 = (v584 - v583);
																var v588 = 0u;
																var v589 = 0f;
																var v590 = 0f;
																var v591 = 0f;
																var v592 = f32();
																loop {
																	let v593 = v588;
																	let v594 = v589;
																	let v595 = v590;
																	let v596 = v591;
																	let v597 = (v581 * (1f - v595));
																	let v598 = (v550 + (v578 * v595));
																	let v599 = (v549 + (v579 * v595));
																	let v600 = (v548 + (v580 * v595));
																	var v601 = f32();
																	var v602 = false;
																	var v603 = true;
																	if (i32(v537.x) >= i32(2u)) {
																		var v604 = f32();
																		var v605 = false;
																		var v606 = true;
																		if (i32(v537.x) >= i32(3u)) {
																			var v607 = f32();
																			var v608 = true;
																			if (v537.x == 3u) {
																				let v609 = (v599 - min(max(v599, v586), v587));
																				v607 = (sqrt(((v600 * v600) + ((v598 * v598) + (v609 * v609)))) - v583);
																				v608 = false;
																			}
																			v604 = v607;
																			v605 = v608;
																			v606 = false;
																		}
																		var v610 = v604;
																		if v606 {
																			let v611 = (abs(sqrt(((v598 * v598) + (v600 * v600)))) - v583);
																			let v612 = (abs(v599) - v584);
																			let v613 = max(v611, 0f);
																			let v614 = max(v612, 0f);
																			let v615 = sqrt(((v614 * v614) + (v613 * v613)));
																			var v616 = v615;
																			if (!(v615 > 1e-12f)) {
																				v616 = select(v612, select((-1e+30f), v611, (v611 >= (-1e+30f))), ((!(v612 >= (-1e+30f))) | (!(v612 >= v611))));
																			}
																			v610 = v616;
																		}
																		v601 = v610;
																		v602 = v605;
																		v603 = false;
																	}
																	var v617 = v601;
																	var v618 = false;
																	var v619 = v602;
																	if v603 {
																		var v620 = f32();
																		var v621 = true;
																		if (i32(v537.x) >= i32(1u)) {
																			let v622 = (abs(v598) - v583);
																			let v623 = (abs(v599) - v584);
																			let v624 = (abs(v600) - v585);
																			let v625 = max(v622, 0f);
																			let v626 = max(v623, 0f);
																			let v627 = max(v624, 0f);
																			let v628 = sqrt(((v627 * v627) + ((v625 * v625) + (v626 * v626))));
																			var v629 = v628;
																			if (!(v628 > 1e-12f)) {
																				v629 = select(v623, select(v624, v622, (v622 >= v624)), select((!(v623 >= v624)), true, (!(v623 >= v622))));
																			}
																			v620 = v629;
																			v621 = false;
																		}
																		var v630 = false;
																		var v631 = v602;
																		if v621 {
																			v630 = true;
																			v631 = (v537.x != 0u);
																		}
																		v617 = v620;
																		v618 = v630;
																		v619 = v631;
																	}
																	var v632 = v617;
																	var v633 = v618;
																	if v619 {
																		v632 = ((v585 * v600) + ((v583 * v598) + (v584 * v599)));
																		v633 = false;
																	}
																	var v634 = v632;
																	if v633 {
																		v634 = (sqrt(((v600 * v600) + ((v598 * v598) + (v599 * v599)))) - v583);
																	}
																	var v635 = v594;
																	var v636 = false;
																	var v637 = 1f;
																	var v638 = v595;
																	var v639 = v596;
																	if (!((v593 == 0u) & (v634 <= 0f))) {
																		var v640 = v596;
																		var v641 = v595;
																		var v642 = v596;
																		var v643 = false;
																		var v644 = v594;
																		if (!(v634 < min(v98, v594))) {
																			let v645 = (v634 - v97);
																			var v646 = v596;
																			var v647 = v595;
																			var v648 = 1f;
																			var v649 = false;
																			if (!(v597 <= max(v645, 0f))) {
																				var v650 = v595;
																				var v651 = v595;
																				var v652 = false;
																				if (v593 != 47u) {
																					v650 = min((v595 + (max(v645, (v634 * 0.5f)) / v581)), 1f);
																					v651 = 1f;
																					v652 = true;
																				}
																				v646 = v595;
																				v647 = v650;
																				v648 = v651;
																				v649 = v652;
																			}
																			v640 = v646;
																			v641 = v647;
																			v642 = v648;
																			v643 = v649;
																			v644 = v634;
																		}
																		v635 = v644;
																		v636 = v643;
																		v637 = v642;
																		v638 = v641;
																		v639 = v640;
																	}
																	if (!v636) {
																		v592 = v637;
																		break;
																	}
																	else {
																		v588 = (v593 + 1u);
																		v589 = v635;
																		v590 = v638;
																		v591 = v639;
																		continue;
																	}
																}
																v576 = v592;
																v577 = false;
															}
															var v653 = v576;
															if v577 {
																let v654 = colliders_[v473 + 7u];
																let v655 = bitcast<f32>(v654.y);
																let v656 = bitcast<f32>(v654.z);
																let v657 = bitcast<f32>(v654.w);
																let v658 = colliders_[v473 + 8u];
																let v659 = bitcast<f32>(v658.x);
																let v660 = bitcast<f32>(v658.y);
																let v661 = bitcast<f32>(v658.z);
																let v662 = bitcast<f32>(v658.w);
																let v663 = colliders_[v473 + 9u];
																let v664 = bitcast<f32>(v663.x);
																let v665 = bitcast<f32>(v663.y);
																let v666 = (((v550 * v655) + (v549 * v659)) + (v548 * v662));
																let v667 = (((v550 * v656) + (v549 * v660)) + (v548 * v664));
																let v668 = (((v550 * v657) + (v549 * v661)) + (v548 * v665));
																let v669 = (v573 - v550);
																let v670 = (v574 - v549);
																let v671 = (v575 - v548);
																let v672 = (((v669 * v655) + (v670 * v659)) + (v671 * v662));
																let v673 = (((v669 * v656) + (v670 * v660)) + (v671 * v664));
																let v674 = (((v669 * v657) + (v670 * v661)) + (v671 * v665));
																let v675 = (select(1f, (-1f), (v672 < 0f)) / max(abs(v672), 1e-12f));
																let v676 = (select(1f, (-1f), (v673 < 0f)) / max(abs(v673), 1e-12f));
																let v677 = (select(1f, (-1f), (v674 < 0f)) / max(abs(v674), 1e-12f));
																let v678 = colliders_[v473 + 2u];
																let v679 = select(0f, (bitcast<f32>(v678.w) + 0f), (bitcast<f32>(v678.z) > 0f));
																let v680 = colliders_[v473 + 3u];
																let v681 = colliders_[v473];
																let v682 = v681.x + (v680.x * u32(min(max((bitcast<f32>(v680.y) * v679), 0f), 7f))) * 2u;
																let v683 = pool_[v682];
																let v684 = pool_[v682 + 1u];
																let v685 = (v675 * (bitcast<f32>(v683.x) - v666));
																let v686 = (v676 * (bitcast<f32>(v683.y) - v667));
																let v687 = (v677 * (bitcast<f32>(v683.z) - v668));
																let v688 = (v675 * (bitcast<f32>(v684.x) - v666));
																let v689 = (v676 * (bitcast<f32>(v684.y) - v667));
																let v690 = (v677 * (bitcast<f32>(v684.z) - v668));
																let v691 = max(max(min(v685, v688), min(v686, v689)), max(min(v687, v690), 0f));
																let v692 = (!(v679 == 0f));
																var v693 = 1f;
																var v694 = select(3e+38f, v691, (v691 <= (min(min(max(v685, v688), max(v686, v689)), max(v687, v690)) * 1.0001f)));
																var v695 = (v684.w | (v683.w << 3u));
																var v696 = 0u;
																var v697 = f32();
																loop {
																	let v698 = v693;
																	let v699 = v694;
																	let v700 = v695;
																	let v701 = v696;
																	let v702 = (v699 < v698);
																	let v703 = (v700 & 7u);
																	var v704 = v700;
																	var v705 = v701;
																	var v706 = v702;
																	var v707 = v703;
																	if (v702 & (v703 == 0u)) {
																		var v708 = v701;
																		var v709 = v700;
																		var v710 = u32();
																		var v711 = bool();
																		var v712 = u32();
																		var v713 = u32();
																		loop {
																			let v714 = v708;
																			let v715 = v709;
																			let v716 = v682 + (v715 >> 3u) * 2u;
																			let v717 = pool_[v716];
																			let v718 = pool_[v716 + 1u];
																			let v719 = (v718.w | (v717.w << 3u));
																			let v720 = (v675 * (bitcast<f32>(v717.x) - v666));
																			let v721 = (v676 * (bitcast<f32>(v717.y) - v667));
																			let v722 = (v677 * (bitcast<f32>(v717.z) - v668));
																			let v723 = (v675 * (bitcast<f32>(v718.x) - v666));
																			let v724 = (v676 * (bitcast<f32>(v718.y) - v667));
																			let v725 = (v677 * (bitcast<f32>(v718.z) - v668));
																			let v726 = max(max(min(v720, v723), min(v721, v724)), max(min(v722, v725), 0f));
																			let v727 = select(3e+38f, v726, (v726 <= (min(min(max(v720, v723), max(v721, v724)), max(v722, v725)) * 1.0001f)));
																			let v728 = pool_[v716 + 2u];
																			let v729 = pool_[v716 + 3u];
																			let v730 = (v729.w | (v728.w << 3u));
																			let v731 = (v675 * (bitcast<f32>(v728.x) - v666));
																			let v732 = (v676 * (bitcast<f32>(v728.y) - v667));
																			let v733 = (v677 * (bitcast<f32>(v728.z) - v668));
																			let v734 = (v675 * (bitcast<f32>(v729.x) - v666));
																			let v735 = (v676 * (bitcast<f32>(v729.y) - v667));
																			let v736 = (v677 * (bitcast<f32>(v729.z) - v668));
																			let v737 = max(max(min(v731, v734), min(v732, v735)), max(min(v733, v736), 0f));
																			let v738 = select(3e+38f, v737, (v737 <= (min(min(max(v731, v734), max(v732, v735)), max(v733, v736)) * 1.0001f)));
																			let v739 = (v727 <= v738);
																			let v740 = select(v727, v738, v739);
																			let v741 = select(v730, v719, v739);
																			let v742 = select(v738, v727, v739);
																			var v743 = v714;
																			if (v740 < v698) {
																				stack[v714 * 2u] = select(v719, v730, v739);
																				stack[v714 * 2u + 1u] = bitcast<u32>(v740);
																				v743 = (v714 + 1u);
																			}
																			let v744 = (v742 < v698);
																			let v745 = (v741 & 7u);
																			if (!(v744 & (v745 == 0u))) {
																				v710 = v743;
																				v711 = v744;
																				v712 = v745;
																				v713 = v741;
																				break;
																			}
																			else {
																				v708 = v743;
																				v709 = v741;
																				continue;
																			}
																		}
																		v704 = v713;
																		v705 = v710;
																		v706 = v711;
																		v707 = v712;
																	}
																	var v746 = v698;
																	if (v706 & (v707 != 0u)) {
																		let v747 = (v704 >> 3u);
																		let v748 = colliders_[v473];
																		var v749 = 0u;
																		var v750 = v698;
																		var v751 = f32();
																		loop {
																			let v752 = v749;
																			let v753 = v750;
																			let v754 = ((v752 + v747) * 3u);
																			let v755 = v748.z + v754;
																			let v756 = pool_[v755];
																			let v757 = bitcast<f32>(v756.x);
																			let v758 = bitcast<f32>(v756.y);
																			let v759 = bitcast<f32>(v756.z);
																			let v760 = pool_[v755 + 1u];
																			let v761 = bitcast<f32>(v760.x);
																			let v762 = bitcast<f32>(v760.y);
																			let v763 = bitcast<f32>(v760.z);
																			let v764 = pool_[v755 + 2u];
																			let v765 = bitcast<f32>(v764.x);
																			let v766 = bitcast<f32>(v764.y);
																			let v767 = bitcast<f32>(v764.z);
																			var v768 = v757;
																			var v769 = v758;
																			var v770 = v759;
																			var v771 = v761;
																			var v772 = v762;
																			var v773 = v763;
																			var v774 = v765;
																			var v775 = v766;
																			var v776 = v767;
																			if v692 {
																				let v777 = colliders_[v473 + 2u];
																				let v778 = v777.x + v754;
																				let v779 = pool_[v778];
																				let v780 = pool_[v778 + 1u];
																				let v781 = pool_[v778 + 2u];
																				v768 = (v757 - (v679 * bitcast<f32>(v779.x)));
																				v769 = (v758 - (v679 * bitcast<f32>(v779.y)));
																				v770 = (v759 - (v679 * bitcast<f32>(v779.z)));
																				v771 = (v761 - (v679 * bitcast<f32>(v780.x)));
																				v772 = (v762 - (v679 * bitcast<f32>(v780.y)));
																				v773 = (v763 - (v679 * bitcast<f32>(v780.z)));
																				v774 = (v765 - (v679 * bitcast<f32>(v781.x)));
																				v775 = (v766 - (v679 * bitcast<f32>(v781.y)));
																				v776 = (v767 - (v679 * bitcast<f32>(v781.z)));
																			}
																			let v782 = (v771 - v768);
																			let v783 = (v772 - v769);
																			let v784 = (v773 - v770);
																			let v785 = (v774 - v768);
																			let v786 = (v775 - v769);
																			let v787 = (v776 - v770);
																			let v788 = ((v783 * v787) - (v784 * v786));
																			let v789 = ((v784 * v785) - (v782 * v787));
																			let v790 = ((v782 * v786) - (v783 * v785));
																			let v791 = ((v674 * v790) + ((v672 * v788) + (v673 * v789)));
																			var v792 = v753;
																			if (!(abs(v791) < 1e-30f)) {
																				let v793 = (v768 - v666);
																				let v794 = (v769 - v667);
																				let v795 = ((v673 * v793) - (v672 * v794));
																				let v796 = (v770 - v668);
																				let v797 = ((v672 * v796) - (v674 * v793));
																				let v798 = ((v674 * v794) - (v673 * v796));
																				let v799 = (((v796 * v790) + ((v793 * v788) + (v794 * v789))) / v791);
																				let v800 = ((((v798 * v785) + (v797 * v786)) + (v795 * v787)) / v791);
																				let v801 = ((-(((v782 * v798) + (v797 * v783)) + (v795 * v784))) / v791);
																				v792 = select(v753, min(v799, v753), ((v799 >= 0f) & (min(min(v800, v801), ((1f - v800) - v801)) >= (-0.001f))));
																			}
																			let v802 = (v752 + 1u);
																			if (v802 == v707) {
																				v751 = v792;
																				break;
																			}
																			else {
																				v749 = v802;
																				v750 = v792;
																				continue;
																			}
																		}
																		v746 = v751;
																	}
																	var v803 = u32();
																	var v804 = u32();
																	var v805 = f32();
																	var v806 = true;
																	if (v705 != 0u) {
																		let v807 = (v705 + 4294967295u);
																		let v808 = stack[v807 * 2u];
																		let v809 = stack[v807 * 2u + 1u];
																		v803 = v807;
																		v804 = v808;
																		v805 = bitcast<f32>(v809);
																		v806 = false;
																	}
																	if v806 {
																		v697 = v746;
																		break;
																	}
																	else {
																		v693 = v746;
																		v694 = v805;
																		v695 = v804;
																		v696 = v803;
																		continue;
																	}
																}
																v653 = v697;
															}
															let v810 = (v653 < 1f);
															var v811 = v553;
															var v812 = v552;
															var v813 = v573;
															var v814 = v574;
															var v815 = v575;
															if v810 {
																v811 = max(v539, v553);
																v812 = true;
																v813 = v550;
																v814 = v549;
																v815 = v548;
															}
															let v816 = (v551 + 1f);
															if select((!(v816 <= v512)), true, v810) {
																v546 = v811;
																v547 = v812;
																break;
															}
															else {
																v540 = v815;
																v541 = v814;
																v542 = v813;
																v543 = v816;
																v544 = v812;
																v545 = v811;
																continue;
															}
														}
														v513 = v547;
														v514 = v546;
													}
													v496 = v513;
													v497 = v514;
												}
												v493 = v497;
												v494 = v496;
											}
											let v817 = (v469 + 1u);
											if (v817 == v430) {
												v467 = v493;
												v468 = v494;
												break;
											}
											else {
												v464 = v817;
												v465 = v494;
												v466 = v493;
												continue;
											}
										}
										v461 = v468;
										v462 = v467;
									}
									var v818 = u32();
									var v819 = u32();
									var v820 = f32();
									var v821 = true;
									if (v428 != 0u) {
										let v822 = (v428 + 4294967295u);
										let v823 = stack[v822 * 2u + 64u];
										let v824 = stack[v822 * 2u + 65u];
										v818 = v822;
										v819 = v823;
										v820 = bitcast<f32>(v824);
										v821 = false;
									}
									if v821 {
										v418 = v461;
										v419 = v462;
										break;
									}
									else {
										v413 = v462;
										v414 = v461;
										v415 = v820;
										v416 = v819;
										v417 = v818;
										continue;
									}
								}
								v406 = v418;
								v407 = v419;
							}
							v401 = v407;
							v402 = v406;
						}
						let v825 = (v39 * (v135 - v17));
						let v826 = (v39 * (v136 - v18));
						let v827 = (v39 * (v137 - v19));
						let v828 = min(floor((v99 * sqrt(((v827 * v827) + ((v825 * v825) + (v826 * v826)))))), 64f);
						var v829 = v402;
						var v830 = v401;
						if (v828 >= 1f) {
							let v831 = u32(atomicLoad(&state_[v7 * 4u + 32u]));
							let v832 = u32(atomicLoad(&state_[v7 * 4u + 33u]));
							let v833 = u32(atomicLoad(&state_[v7 * 4u + 31u]));
							var v834 = false;
							var v835 = 1f;
							var v836 = v402;
							var v837 = v401;
							var v838 = f32();
							var v839 = bool();
							loop {
								let v840 = v834;
								let v841 = v835;
								let v842 = v836;
								let v843 = v837;
								let v844 = (v841 / v828);
								let v845 = (v149 + (v825 * v844));
								let v846 = (v150 + (v826 * v844));
								let v847 = (v151 + (v827 * v844));
								let v848 = (((v831 * u32(i32(floor(min(max((v99 * (v847 - v103)), (-1e+09f)), 1e+09f))))) + u32(i32(floor(min(max((v99 * (v845 - v101)), (-1e+09f)), 1e+09f))))) + (v832 * u32(i32(floor(min(max((v99 * (v846 - v102)), (-1e+09f)), 1e+09f))))));
								let v849 = v104 * 4u + (v848 & v833);
								let v850 = cell_start_[v849];
								let v851 = cell_start_[v849 + 1u];
								var v852 = false;
								if (v850 < v851) {
									let v853 = v32 + v850;
									let v854 = point_[v853];
									let v855 = (v99 * (bitcast<f32>(v854.x) - v845));
									let v856 = (v99 * (bitcast<f32>(v854.y) - v846));
									let v857 = (v99 * (bitcast<f32>(v854.z) - v847));
									var v858 = false;
									if ((((v855 * v855) + (v856 * v856)) + (v857 * v857)) < 9f) {
										let v859 = v30 * 4u + v850;
										let v860 = neighbor_count_[v859];
										v858 = (v860 >= v31);
									}
									v852 = v858;
								}
								var v861 = v843;
								var v862 = v842;
								if v852 {
									let v863 = v28 + v850;
									let v864 = motion_[v863];
									let v865 = (bitcast<f32>(v864.x) - v135);
									let v866 = (bitcast<f32>(v864.y) - v136);
									let v867 = (bitcast<f32>(v864.z) - v137);
									v861 = max((((v865 * v865) + (v866 * v866)) + (v867 * v867)), v843);
									v862 = (v840 | v842);
								}
								let v868 = (v841 + 1f);
								if (!(v868 <= v828)) {
									v838 = v861;
									v839 = v862;
									break;
								}
								else {
									v834 = (v840 | (!v852));
									v835 = v868;
									v836 = v862;
									v837 = v861;
									continue;
								}
							}
							v829 = v839;
							v830 = v838;
						}
						let v869 = max(v830, v126);
						var v870 = v127;
						var v871 = v128;
						if v829 {
							v870 = wide_add(v127, wide_from_float((min(max(((v21 * v830) * bitcast<f32>(materials_[v138 + 1u].x)), 0f), 1e+03f) * 16777216f)));
							v871 = (v128 + 1u);
						}
						v144 = v869;
						v145 = v870;
						v146 = v871;
					}
					v141 = v146;
					v142 = v145;
					v143 = v144;
				}
				let v872 = (v129 + v1);
				let v873 = (v872 << 2u);
				if (v873 >= v22) {
					v122 = v141;
					v123 = v142;
					v124 = v143;
					break;
				}
				else {
					v117 = v873;
					v118 = v143;
					v119 = v142;
					v120 = v141;
					v121 = v872;
					continue;
				}
			}
			v24 = bitcast<u32>(sqrt(v124));
			v25 = v123;
			v26 = v122;
		}
		atomicMax(&state_[v7 * 4u + 63u], i32(select(v24, (v24 ^ 2147483647u), (i32(v24) < i32(0u)))));
		let v874 = u32(atomicAdd(&state_[v7 * 4u + 48u], i32(v25.x)));
		let v875 = (u32((v874 > (v25.x ^ 4294967295u))) + vec2u(v25.y >> 0u, 0u).x);
		if (v875 != 0u) {
			atomicAdd(&state_[v7 * 4u + 49u], i32(v875));
		}
		atomicAdd(&state_[v7 * 4u + 64u], i32(v26));
	}
}
