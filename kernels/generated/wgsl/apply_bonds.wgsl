@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(28) var<storage, read> bodies_: array<vec2u>;
@group(0) @binding(30) var<storage, read_write> impulse_sums_: array<atomic<u32>>;
@group(0) @binding(32) var<storage, read> state_: array<vec4u>;
@group(0) @binding(37) var<storage, read> rheologies_: array<vec4u>;
@group(0) @binding(38) var<storage, read> point_: array<vec4u>;
@group(0) @binding(39) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(40) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(41) var<storage, read> heat_: array<vec4u>;
@group(0) @binding(42) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(43) var<storage, read_write> density_state_: array<vec2u>;
@group(0) @binding(44) var<storage, read_write> bonds_: array<vec4u>;
@group(0) @binding(45) var<storage, read_write> bond_state_: array<vec4u>;
@group(0) @binding(46) var<storage, read> bond_traits_: array<vec4u>;
@group(0) @binding(47) var<storage, read_write> bond_traits_next_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
fn wide_from_float(x: f32) -> vec2u {
	let size = trunc(abs(x));
	let high = floor(size * 0x1p-32f);
	return negate_if(vec2u(u32(size - high * 0x1p32f), u32(high)), x < 0.0);
}
fn negate_if(x: vec2u, negates: bool) -> vec2u {
	return select(x, wide_add(~x, vec2u(1u, 0u)), negates);
}
fn wide_add(a: vec2u, b: vec2u) -> vec2u {
	return a + b + vec2u(0u, u32(a.x > ~b.x));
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
		let v7 = signature_[16u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[21u].x;
			let v10 = v9 + v6;
			let v11 = motion_[v10];
			let v12 = bitcast<f32>(v11.x);
			let v13 = bitcast<f32>(v11.y);
			let v14 = bitcast<f32>(v11.z);
			let v15 = signature_[18u].z;
			let v16 = ((v11.w >> 24u) & 15u);
			let v17 = v15 + v16 * 3u;
			let v18 = rheologies_[v17];
			var v19 = true;
			if (!(bitcast<f32>(v18.x) == 0f)) {
				let v20 = signature_[10u].x;
				let v21 = v20 + v16 * 6u;
				let v22 = signature_[19u].x;
				let v23 = v22 + v6;
				let v24 = point_[v23];
				let v25 = bitcast<f32>(v24.x);
				let v26 = bitcast<f32>(v24.y);
				let v27 = bitcast<f32>(v24.z);
				let v28 = signature_[23u].x;
				let v29 = v28 + v6;
				let v30 = bond_traits_[v29];
				let v31 = bitcast<f32>(v30.x);
				let v32 = bitcast<f32>(v30.y);
				let v33 = bitcast<f32>(v30.z);
				let v34 = bitcast<f32>(v30.w);
				let v35 = signature_[22u].z;
				let v36 = v35 + v6 * 2u;
				let v37 = bond_state_[v36];
				let v38 = bitcast<f32>(v37.x);
				let v39 = bitcast<f32>(v37.y);
				let v40 = bitcast<f32>(v37.z);
				let v41 = bitcast<f32>(v37.w);
				let v42 = bond_state_[v36 + 1u];
				let v43 = bitcast<f32>(v42.x);
				let v44 = bitcast<f32>(v42.y);
				var v45 = 0f;
				var v46 = 0f;
				var v47 = 0f;
				var v48 = 0f;
				var v49 = 0f;
				var v50 = 0f;
				var v51 = 0f;
				var v52 = 1e-06f;
				var v53 = 0f;
				if (v42.z != 0u) {
					let v54 = min(v34, 0f);
					let v55 = min((bitcast<f32>(signature_[1u].x) / 0.04f), 1f);
					let v56 = (0.5f / bitcast<f32>(signature_[0u].z));
					let v57 = signature_[22u].x;
					let v58 = v57 + u32(i32((v6 * 384u)) >> 4u);
					var v59 = 0u;
					var v60 = 0f;
					var v61 = 0f;
					var v62 = 0f;
					var v63 = 0f;
					var v64 = 0f;
					var v65 = 0f;
					var v66 = 0f;
					var v67 = 0f;
					var v68 = 0f;
					var v69 = 0f;
					var v70 = 0f;
					var v71 = f32();
					var v72 = f32();
					var v73 = f32();
					var v74 = f32();
					var v75 = f32();
					var v76 = f32();
					var v77 = f32();
					var v78 = f32();
					var v79 = f32();
					var v80 = f32();
					var v81 = f32();
					loop {
						let v82 = v59;
						let v83 = v60;
						let v84 = v61;
						let v85 = v62;
						let v86 = v63;
						let v87 = v64;
						let v88 = v65;
						let v89 = v66;
						let v90 = v67;
						let v91 = v68;
						let v92 = v69;
						let v93 = v70;
						let v94 = v58 + (v82 >> 3u) * 6u;
						let v95 = bonds_[v94 + 5u];
						let v96 = bonds_[v94 + 4u];
						let v97 = bonds_[v94 + 3u];
						let v98 = bitcast<f32>(v97.w);
						let v99 = bitcast<f32>(v97.z);
						let v100 = bitcast<f32>(v97.y);
						let v101 = bitcast<f32>(v97.x);
						let v102 = bonds_[v94 + 2u];
						let v103 = bitcast<f32>(v102.w);
						let v104 = bitcast<f32>(v102.z);
						let v105 = bitcast<f32>(v102.y);
						let v106 = bitcast<f32>(v102.x);
						let v107 = bonds_[v94 + 1u];
						let v108 = bonds_[v94];
						let v109 = v22 + v108.x;
						let v110 = point_[v109];
						let v111 = (v56 * (bitcast<f32>(v110.x) - v25));
						let v112 = (v56 * (bitcast<f32>(v110.y) - v26));
						let v113 = (v56 * (bitcast<f32>(v110.z) - v27));
						let v114 = v28 + v108.x;
						let v115 = bond_traits_[v114];
						let v116 = bitcast<f32>(v115.z);
						let v117 = bitcast<f32>(v115.w);
						let v118 = min(bitcast<f32>(v115.x), v31);
						let v119 = min(bitcast<f32>(v115.y), v32);
						let v120 = min(v116, v33);
						let v121 = (((v113 * v113) + ((v111 * v111) + (v112 * v112))) + 1e-12f);
						let v122 = inverseSqrt(v121);
						let v123 = (v121 * v122);
						let v124 = max(v106, (0f - v106));
						let v125 = ((1f - v118) * (v124 * ((v54 + min(v117, 0f)) * (-0.5f))));
						let v126 = (v123 - v124);
						let v127 = min(((v118 * v126) + v125), max(v126, (v123 + (-0.85f))));
						let v128 = select(0f, select(1f, 0f, (v127 > (v124 * (v120 * select(5f, 1f, (max(v116, v33) > v120)))))), ((v123 < 3.5f) & (v106 > 0f)));
						let v129 = ((v127 * v128) + (max(min(v127, 0f), (0f - (max(min(v117, v34), 0f) / (v119 + 1e-20f)))) * (1f - v128)));
						let v130 = (v124 + (v126 - v129));
						let v131 = select(0f, 1f, ((v124 > 0f) & (v130 < 1.838f)));
						let v132 = ((bitcast<f32>(v96.x) * v118) + v125);
						let v133 = ((v132 + (v55 * (v129 - v132))) * (v128 * v131));
						let v134 = ((1f - ((v130 * v130) * 0.29601175f)) * v131);
						let v135 = (v122 * ((v119 * v134) * (v129 + ((v129 - v133) * 0.3f))));
						let v136 = (v111 * v135);
						let v137 = (v112 * v135);
						let v138 = (v113 * v135);
						let v139 = (v111 * 0.5f);
						let v140 = (v112 * 0.5f);
						let v141 = (v113 * 0.5f);
						let v142 = (v130 * v134);
						let v143 = v22 + v108.y;
						let v144 = point_[v143];
						let v145 = (v56 * (bitcast<f32>(v144.x) - v25));
						let v146 = (v56 * (bitcast<f32>(v144.y) - v26));
						let v147 = (v56 * (bitcast<f32>(v144.z) - v27));
						let v148 = v28 + v108.y;
						let v149 = bond_traits_[v148];
						let v150 = bitcast<f32>(v149.z);
						let v151 = bitcast<f32>(v149.w);
						let v152 = min(bitcast<f32>(v149.x), v31);
						let v153 = min(bitcast<f32>(v149.y), v32);
						let v154 = min(v150, v33);
						let v155 = (((v147 * v147) + ((v145 * v145) + (v146 * v146))) + 1e-12f);
						let v156 = inverseSqrt(v155);
						let v157 = (v155 * v156);
						let v158 = max(v105, (0f - v105));
						let v159 = ((1f - v152) * (v158 * ((v54 + min(v151, 0f)) * (-0.5f))));
						let v160 = (v157 - v158);
						let v161 = min(((v152 * v160) + v159), max(v160, (v157 + (-0.85f))));
						let v162 = select(0f, select(1f, 0f, (v161 > (v158 * (v154 * select(5f, 1f, (max(v150, v33) > v154)))))), ((v157 < 3.5f) & (v105 > 0f)));
						let v163 = ((v161 * v162) + (max(min(v161, 0f), (0f - (max(min(v151, v34), 0f) / (v153 + 1e-20f)))) * (1f - v162)));
						let v164 = (v158 + (v160 - v163));
						let v165 = select(0f, 1f, ((v158 > 0f) & (v164 < 1.838f)));
						let v166 = ((bitcast<f32>(v96.y) * v152) + v159);
						let v167 = ((v166 + (v55 * (v163 - v166))) * (v162 * v165));
						let v168 = ((1f - ((v164 * v164) * 0.29601175f)) * v165);
						let v169 = (v156 * ((v153 * v168) * (v163 + ((v163 - v167) * 0.3f))));
						let v170 = (v145 * v169);
						let v171 = (v146 * v169);
						let v172 = (v147 * v169);
						let v173 = (v145 * 0.5f);
						let v174 = (v146 * 0.5f);
						let v175 = (v147 * 0.5f);
						let v176 = (v164 * v168);
						let v177 = v22 + v108.z;
						let v178 = point_[v177];
						let v179 = (v56 * (bitcast<f32>(v178.x) - v25));
						let v180 = (v56 * (bitcast<f32>(v178.y) - v26));
						let v181 = (v56 * (bitcast<f32>(v178.z) - v27));
						let v182 = v28 + v108.z;
						let v183 = bond_traits_[v182];
						let v184 = bitcast<f32>(v183.z);
						let v185 = bitcast<f32>(v183.w);
						let v186 = min(bitcast<f32>(v183.x), v31);
						let v187 = min(bitcast<f32>(v183.y), v32);
						let v188 = min(v184, v33);
						let v189 = (((v181 * v181) + ((v179 * v179) + (v180 * v180))) + 1e-12f);
						let v190 = inverseSqrt(v189);
						let v191 = (v189 * v190);
						let v192 = max(v104, (0f - v104));
						let v193 = ((1f - v186) * (v192 * ((v54 + min(v185, 0f)) * (-0.5f))));
						let v194 = (v191 - v192);
						let v195 = min(((v186 * v194) + v193), max(v194, (v191 + (-0.85f))));
						let v196 = select(0f, select(1f, 0f, (v195 > (v192 * (v188 * select(5f, 1f, (max(v184, v33) > v188)))))), ((v191 < 3.5f) & (v104 > 0f)));
						let v197 = ((v195 * v196) + (max(min(v195, 0f), (0f - (max(min(v185, v34), 0f) / (v187 + 1e-20f)))) * (1f - v196)));
						let v198 = (v192 + (v194 - v197));
						let v199 = select(0f, 1f, ((v192 > 0f) & (v198 < 1.838f)));
						let v200 = ((bitcast<f32>(v96.z) * v186) + v193);
						let v201 = ((v200 + (v55 * (v197 - v200))) * (v196 * v199));
						let v202 = ((1f - ((v198 * v198) * 0.29601175f)) * v199);
						let v203 = (v190 * ((v187 * v202) * (v197 + ((v197 - v201) * 0.3f))));
						let v204 = (v179 * v203);
						let v205 = (v180 * v203);
						let v206 = (v181 * v203);
						let v207 = (v179 * 0.5f);
						let v208 = (v180 * 0.5f);
						let v209 = (v181 * 0.5f);
						let v210 = (v198 * v202);
						let v211 = v22 + v108.w;
						let v212 = point_[v211];
						let v213 = (v56 * (bitcast<f32>(v212.x) - v25));
						let v214 = (v56 * (bitcast<f32>(v212.y) - v26));
						let v215 = (v56 * (bitcast<f32>(v212.z) - v27));
						let v216 = v28 + v108.w;
						let v217 = bond_traits_[v216];
						let v218 = bitcast<f32>(v217.z);
						let v219 = bitcast<f32>(v217.w);
						let v220 = min(bitcast<f32>(v217.x), v31);
						let v221 = min(bitcast<f32>(v217.y), v32);
						let v222 = min(v218, v33);
						let v223 = (((v215 * v215) + ((v213 * v213) + (v214 * v214))) + 1e-12f);
						let v224 = inverseSqrt(v223);
						let v225 = (v223 * v224);
						let v226 = max(v103, (0f - v103));
						let v227 = ((1f - v220) * (v226 * ((v54 + min(v219, 0f)) * (-0.5f))));
						let v228 = (v225 - v226);
						let v229 = min(((v220 * v228) + v227), max(v228, (v225 + (-0.85f))));
						let v230 = select(0f, select(1f, 0f, (v229 > (v226 * (v222 * select(5f, 1f, (max(v218, v33) > v222)))))), ((v225 < 3.5f) & (v103 > 0f)));
						let v231 = ((v229 * v230) + (max(min(v229, 0f), (0f - (max(min(v219, v34), 0f) / (v221 + 1e-20f)))) * (1f - v230)));
						let v232 = (v226 + (v228 - v231));
						let v233 = select(0f, 1f, ((v226 > 0f) & (v232 < 1.838f)));
						let v234 = ((bitcast<f32>(v96.w) * v220) + v227);
						let v235 = ((v234 + (v55 * (v231 - v234))) * (v230 * v233));
						let v236 = ((1f - ((v232 * v232) * 0.29601175f)) * v233);
						let v237 = (v224 * ((v221 * v236) * (v231 + ((v231 - v235) * 0.3f))));
						let v238 = (v213 * v237);
						let v239 = (v214 * v237);
						let v240 = (v215 * v237);
						let v241 = (v213 * 0.5f);
						let v242 = (v214 * 0.5f);
						let v243 = (v215 * 0.5f);
						let v244 = (v232 * v236);
						let v245 = v22 + v107.x;
						let v246 = point_[v245];
						let v247 = (v56 * (bitcast<f32>(v246.x) - v25));
						let v248 = (v56 * (bitcast<f32>(v246.y) - v26));
						let v249 = (v56 * (bitcast<f32>(v246.z) - v27));
						let v250 = v28 + v107.x;
						let v251 = bond_traits_[v250];
						let v252 = bitcast<f32>(v251.z);
						let v253 = bitcast<f32>(v251.w);
						let v254 = min(bitcast<f32>(v251.x), v31);
						let v255 = min(bitcast<f32>(v251.y), v32);
						let v256 = min(v252, v33);
						let v257 = (((v249 * v249) + ((v247 * v247) + (v248 * v248))) + 1e-12f);
						let v258 = inverseSqrt(v257);
						let v259 = (v257 * v258);
						let v260 = max(v101, (0f - v101));
						let v261 = ((1f - v254) * (v260 * ((v54 + min(v253, 0f)) * (-0.5f))));
						let v262 = (v259 - v260);
						let v263 = min(((v254 * v262) + v261), max(v262, (v259 + (-0.85f))));
						let v264 = select(0f, select(1f, 0f, (v263 > (v260 * (v256 * select(5f, 1f, (max(v252, v33) > v256)))))), ((v259 < 3.5f) & (v101 > 0f)));
						let v265 = ((v263 * v264) + (max(min(v263, 0f), (0f - (max(min(v253, v34), 0f) / (v255 + 1e-20f)))) * (1f - v264)));
						let v266 = (v260 + (v262 - v265));
						let v267 = select(0f, 1f, ((v260 > 0f) & (v266 < 1.838f)));
						let v268 = ((bitcast<f32>(v95.x) * v254) + v261);
						let v269 = ((v268 + (v55 * (v265 - v268))) * (v264 * v267));
						let v270 = ((1f - ((v266 * v266) * 0.29601175f)) * v267);
						let v271 = (v258 * ((v255 * v270) * (v265 + ((v265 - v269) * 0.3f))));
						let v272 = (v247 * v271);
						let v273 = (v248 * v271);
						let v274 = (v249 * v271);
						let v275 = (v247 * 0.5f);
						let v276 = (v248 * 0.5f);
						let v277 = (v249 * 0.5f);
						let v278 = (v266 * v270);
						let v279 = v22 + v107.y;
						let v280 = point_[v279];
						let v281 = (v56 * (bitcast<f32>(v280.x) - v25));
						let v282 = (v56 * (bitcast<f32>(v280.y) - v26));
						let v283 = (v56 * (bitcast<f32>(v280.z) - v27));
						let v284 = v28 + v107.y;
						let v285 = bond_traits_[v284];
						let v286 = bitcast<f32>(v285.z);
						let v287 = bitcast<f32>(v285.w);
						let v288 = min(bitcast<f32>(v285.x), v31);
						let v289 = min(bitcast<f32>(v285.y), v32);
						let v290 = min(v286, v33);
						let v291 = (((v283 * v283) + ((v281 * v281) + (v282 * v282))) + 1e-12f);
						let v292 = inverseSqrt(v291);
						let v293 = (v291 * v292);
						let v294 = max(v100, (0f - v100));
						let v295 = ((1f - v288) * (v294 * ((v54 + min(v287, 0f)) * (-0.5f))));
						let v296 = (v293 - v294);
						let v297 = min(((v288 * v296) + v295), max(v296, (v293 + (-0.85f))));
						let v298 = select(0f, select(1f, 0f, (v297 > (v294 * (v290 * select(5f, 1f, (max(v286, v33) > v290)))))), ((v293 < 3.5f) & (v100 > 0f)));
						let v299 = ((v297 * v298) + (max(min(v297, 0f), (0f - (max(min(v287, v34), 0f) / (v289 + 1e-20f)))) * (1f - v298)));
						let v300 = (v294 + (v296 - v299));
						let v301 = select(0f, 1f, ((v294 > 0f) & (v300 < 1.838f)));
						let v302 = ((bitcast<f32>(v95.y) * v288) + v295);
						let v303 = ((v302 + (v55 * (v299 - v302))) * (v298 * v301));
						let v304 = ((1f - ((v300 * v300) * 0.29601175f)) * v301);
						let v305 = (v292 * ((v289 * v304) * (v299 + ((v299 - v303) * 0.3f))));
						let v306 = (v281 * v305);
						let v307 = (v282 * v305);
						let v308 = (v283 * v305);
						let v309 = (v281 * 0.5f);
						let v310 = (v282 * 0.5f);
						let v311 = (v283 * 0.5f);
						let v312 = (v300 * v304);
						let v313 = v22 + v107.z;
						let v314 = point_[v313];
						let v315 = (v56 * (bitcast<f32>(v314.x) - v25));
						let v316 = (v56 * (bitcast<f32>(v314.y) - v26));
						let v317 = (v56 * (bitcast<f32>(v314.z) - v27));
						let v318 = v28 + v107.z;
						let v319 = bond_traits_[v318];
						let v320 = bitcast<f32>(v319.z);
						let v321 = bitcast<f32>(v319.w);
						let v322 = min(bitcast<f32>(v319.x), v31);
						let v323 = min(bitcast<f32>(v319.y), v32);
						let v324 = min(v320, v33);
						let v325 = (((v317 * v317) + ((v315 * v315) + (v316 * v316))) + 1e-12f);
						let v326 = inverseSqrt(v325);
						let v327 = (v325 * v326);
						let v328 = max(v99, (0f - v99));
						let v329 = ((1f - v322) * (v328 * ((v54 + min(v321, 0f)) * (-0.5f))));
						let v330 = (v327 - v328);
						let v331 = min(((v322 * v330) + v329), max(v330, (v327 + (-0.85f))));
						let v332 = select(0f, select(1f, 0f, (v331 > (v328 * (v324 * select(5f, 1f, (max(v320, v33) > v324)))))), ((v327 < 3.5f) & (v99 > 0f)));
						let v333 = ((v331 * v332) + (max(min(v331, 0f), (0f - (max(min(v321, v34), 0f) / (v323 + 1e-20f)))) * (1f - v332)));
						let v334 = (v328 + (v330 - v333));
						let v335 = select(0f, 1f, ((v328 > 0f) & (v334 < 1.838f)));
						let v336 = ((bitcast<f32>(v95.z) * v322) + v329);
						let v337 = ((v336 + (v55 * (v333 - v336))) * (v332 * v335));
						let v338 = ((1f - ((v334 * v334) * 0.29601175f)) * v335);
						let v339 = (v326 * ((v323 * v338) * (v333 + ((v333 - v337) * 0.3f))));
						let v340 = (v315 * v339);
						let v341 = (v316 * v339);
						let v342 = (v317 * v339);
						let v343 = (v315 * 0.5f);
						let v344 = (v316 * 0.5f);
						let v345 = (v317 * 0.5f);
						let v346 = (v334 * v338);
						let v347 = v22 + v107.w;
						let v348 = point_[v347];
						let v349 = (v56 * (bitcast<f32>(v348.x) - v25));
						let v350 = (v56 * (bitcast<f32>(v348.y) - v26));
						let v351 = (v56 * (bitcast<f32>(v348.z) - v27));
						let v352 = v28 + v107.w;
						let v353 = bond_traits_[v352];
						let v354 = bitcast<f32>(v353.z);
						let v355 = bitcast<f32>(v353.w);
						let v356 = min(bitcast<f32>(v353.x), v31);
						let v357 = min(bitcast<f32>(v353.y), v32);
						let v358 = min(v354, v33);
						let v359 = (((v351 * v351) + ((v349 * v349) + (v350 * v350))) + 1e-12f);
						let v360 = inverseSqrt(v359);
						let v361 = (v359 * v360);
						let v362 = max(v98, (0f - v98));
						let v363 = ((1f - v356) * (v362 * ((v54 + min(v355, 0f)) * (-0.5f))));
						let v364 = (v361 - v362);
						let v365 = min(((v356 * v364) + v363), max(v364, (v361 + (-0.85f))));
						let v366 = select(0f, select(1f, 0f, (v365 > (v362 * (v358 * select(5f, 1f, (max(v354, v33) > v358)))))), ((v361 < 3.5f) & (v98 > 0f)));
						let v367 = ((v365 * v366) + (max(min(v365, 0f), (0f - (max(min(v355, v34), 0f) / (v357 + 1e-20f)))) * (1f - v366)));
						let v368 = (v362 + (v364 - v367));
						let v369 = select(0f, 1f, ((v362 > 0f) & (v368 < 1.838f)));
						let v370 = ((bitcast<f32>(v95.w) * v356) + v363);
						let v371 = ((v370 + (v55 * (v367 - v370))) * (v366 * v369));
						let v372 = ((1f - ((v368 * v368) * 0.29601175f)) * v369);
						let v373 = (v360 * ((v357 * v372) * (v367 + ((v367 - v371) * 0.3f))));
						let v374 = (v349 * v373);
						let v375 = (v350 * v373);
						let v376 = (v351 * v373);
						let v377 = (v349 * 0.5f);
						let v378 = (v350 * 0.5f);
						let v379 = (v351 * 0.5f);
						let v380 = ((((((((v83 + v136) + v170) + v204) + v238) + v272) + v306) + v340) + v374);
						let v381 = ((((((((v84 + v137) + v171) + v205) + v239) + v273) + v307) + v341) + v375);
						let v382 = ((((((((v85 + v138) + v172) + v206) + v240) + v274) + v308) + v342) + v376);
						let v383 = ((((((((v86 + (v139 * v136)) + (v173 * v170)) + (v207 * v204)) + (v241 * v238)) + (v275 * v272)) + (v309 * v306)) + (v343 * v340)) + (v377 * v374));
						let v384 = ((((((((v87 + (v140 * v137)) + (v174 * v171)) + (v208 * v205)) + (v242 * v239)) + (v276 * v273)) + (v310 * v307)) + (v344 * v341)) + (v378 * v375));
						let v385 = ((((((((v88 + (v141 * v138)) + (v175 * v172)) + (v209 * v206)) + (v243 * v240)) + (v277 * v274)) + (v311 * v308)) + (v345 * v342)) + (v379 * v376));
						let v386 = ((((((((v89 + (v140 * v136)) + (v174 * v170)) + (v208 * v204)) + (v242 * v238)) + (v276 * v272)) + (v310 * v306)) + (v344 * v340)) + (v378 * v374));
						let v387 = ((((((((v90 + (v141 * v137)) + (v175 * v171)) + (v209 * v205)) + (v243 * v239)) + (v277 * v273)) + (v311 * v307)) + (v345 * v341)) + (v379 * v375));
						let v388 = ((((((((v91 + (v139 * v138)) + (v173 * v172)) + (v207 * v206)) + (v241 * v240)) + (v275 * v274)) + (v309 * v308)) + (v343 * v342)) + (v377 * v376));
						let v389 = (v368 * v372);
						let v390 = ((((((((v92 + (v130 * v142)) + (v164 * v176)) + (v198 * v210)) + (v232 * v244)) + (v266 * v278)) + (v300 * v312)) + (v334 * v346)) + (v368 * v389));
						let v391 = ((((((((v93 + (v129 * v142)) + (v163 * v176)) + (v197 * v210)) + (v231 * v244)) + (v265 * v278)) + (v299 * v312)) + (v333 * v346)) + (v367 * v389));
						bonds_[v94 + 2u] = vec4u(bitcast<u32>(((((v128 * 2f) + (-1f)) * v130) * v131)), bitcast<u32>(((((v162 * 2f) + (-1f)) * v164) * v165)), bitcast<u32>(((((v196 * 2f) + (-1f)) * v198) * v199)), bitcast<u32>(((((v230 * 2f) + (-1f)) * v232) * v233)));
						bonds_[v94 + 3u] = vec4u(bitcast<u32>(((((v264 * 2f) + (-1f)) * v266) * v267)), bitcast<u32>(((((v298 * 2f) + (-1f)) * v300) * v301)), bitcast<u32>(((((v332 * 2f) + (-1f)) * v334) * v335)), bitcast<u32>(((((v366 * 2f) + (-1f)) * v368) * v369)));
						bonds_[v94 + 4u] = vec4u(bitcast<u32>(v133), bitcast<u32>(v167), bitcast<u32>(v201), bitcast<u32>(v235));
						let v392 = (v82 + 8u);
						bonds_[v94 + 5u] = vec4u(bitcast<u32>(v269), bitcast<u32>(v303), bitcast<u32>(v337), bitcast<u32>(v371));
						if (!((v82 < 24u) & ((v42.z >> v392) != 0u))) {
							v71 = v380;
							v72 = v381;
							v73 = v382;
							v74 = v383;
							v75 = v384;
							v76 = v385;
							v77 = v386;
							v78 = v387;
							v79 = v388;
							v80 = v390;
							v81 = v391;
							break;
						}
						else {
							v59 = v392;
							v60 = v380;
							v61 = v381;
							v62 = v382;
							v63 = v383;
							v64 = v384;
							v65 = v385;
							v66 = v386;
							v67 = v387;
							v68 = v388;
							v69 = v390;
							v70 = v391;
							continue;
						}
					}
					v45 = v71;
					v46 = v72;
					v47 = v73;
					v48 = v74;
					v49 = v75;
					v50 = v76;
					v51 = ((v79 * v79) + ((v78 * v78) + (v77 * v77)));
					v52 = (v80 + 1e-06f);
					v53 = v81;
				}
				let v393 = (signature_[2u].z == 0u);
				let v394 = (v49 + v48);
				let v395 = select((v394 * 0.5f), v50, v393);
				let v396 = rheologies_[v17 + 2u];
				let v397 = (1f / bitcast<f32>(v396.w));
				let v398 = signature_[21u].z;
				let v399 = v398 * 2u + v6;
				let v400 = density_state_[v399];
				let v401 = bitcast<f32>(v400.x);
				let v402 = bitcast<f32>(signature_[0u].z);
				let v403 = (v402 * 2f);
				let v404 = bitcast<f32>(signature_[16u].z);
				let v405 = (v404 * (max(bitcast<f32>(v400.y), 0f) * v404));
				let v406 = (bitcast<f32>(v396.x) * pow(2f, (v43 * 12.5f)));
				let v407 = min((v43 + ((max((v405 - v406), 0f) / (v404 * v404)) * 0.1f)), 0.35000002f);
				if ((v407 > 0f) & (v401 > 0f)) {
					density_state_[v399].x = bitcast<u32>(max(v401, (v407 + 1f)));
				}
				let v408 = rheologies_[v17 + 1u];
				let v409 = bitcast<f32>(v408.y);
				let v410 = signature_[20u].z;
				var v411 = 2e+01f;
				if (signature_[20u].w != 0u) {
					let v412 = v410 + v6;
					let v413 = heat_[v412];
					v411 = bitcast<f32>(v413.x);
				}
				let v414 = rheologies_[v17 + 1u];
				let v415 = rheologies_[v17];
				let v416 = bitcast<f32>(v415.y);
				let v417 = (bitcast<f32>(v415.z) * pow(2.7182817f, min(max((bitcast<f32>(v414.x) * (v409 - v411)), (-3e+01f)), 3e+01f)));
				let v418 = bitcast<f32>(v415.w);
				let v419 = ((v394 + v395) * 0.33333334f);
				let v420 = (v48 - v419);
				let v421 = (v49 - v419);
				let v422 = (v395 - v419);
				let v423 = ((v397 * 0.85f) * max(sqrt((v51 + (((v422 * v422) + ((v420 * v420) + (v421 * v421))) * 0.5f))), max((v419 * 0.5f), ((v416 / v406) * (-v419)))));
				let v424 = bitcast<f32>(v415.x);
				let v425 = bitcast<f32>(signature_[1u].x);
				let v426 = (v424 * v425);
				let v427 = (v423 + max(((v423 / max(v31, 0.001f)) - (v41 * v397)), 0f));
				let v428 = (v427 - v416);
				var v429 = 1f;
				if (!(v428 <= 0f)) {
					let v430 = (v418 + (-1f));
					var v431 = (v428 / v426);
					var v432 = 0u;
					var v433 = f32();
					loop {
						let v434 = v431;
						let v435 = v432;
						let v436 = (v435 + 1u);
						let v437 = (v428 / (v426 + (v417 * pow(max(v434, 1e-06f), v430))));
						if (v436 == 4u) {
							v433 = v437;
							break;
						}
						else {
							v431 = v437;
							v432 = v436;
							continue;
						}
					}
					v429 = (1f - ((v426 * v433) / v427));
				}
				let v438 = select(v429, min((0.01f / (v425 + 0.01f)), v429), ((v44 > 0f) & (v401 > 1.03f)));
				let v439 = rheologies_[v17 + 2u];
				let v440 = bitcast<f32>(v439.w);
				let v441 = min((v423 * v440), 1e+15f);
				let v442 = max((v44 - v425), 0f);
				let v443 = bitcast<f32>(signature_[1u].w);
				let v444 = bitcast<f32>(signature_[2u].x);
				let v445 = bitcast<f32>(signature_[2u].y);
				let v446 = ((v440 * (bitcast<f32>(v439.z) * 5f)) * (v405 + (v403 * ((bitcast<f32>(materials_[v21 + 1u].x) * 0.2f) * sqrt((((v443 * v443) + (v444 * v444)) + (v445 * v445)))))));
				let v447 = min((v53 / v52), ((v423 * 0.9f) / v424));
				let v448 = rheologies_[v17 + 1u];
				let v449 = signature_[23u].z;
				let v450 = v449 + v6;
				let v451 = bitcast<f32>(materials_[v21 + 1u].x);
				let v452 = (v397 / (v403 * v451));
				let v453 = (v45 * v452);
				let v454 = (v46 * v452);
				let v455 = (v47 * v452);
				let v456 = (v443 + v453);
				let v457 = (v444 + v454);
				let v458 = (v445 + v455);
				let v459 = (v402 * 3.2f);
				bond_traits_next_[v450] = vec4u(bitcast<u32>(min(max(v438, 0f), 1f)), bitcast<u32>((min((select(6.079766f, 16.70252f, v393) / v52), 1.5f) * ((select(2.6316803f, 1.7961361f, v393) * v424) * v440))), bitcast<u32>(((((f32((v42.w >> 16u)) * 1.5258789e-05f) * 0.25f) + 1f) * bitcast<f32>(v448.z))), bitcast<u32>(select(v446, (-v447), ((v447 > 0f) & (v438 < 1f)))));
				var v460 = 0u;
				if (signature_[8u].z != 0u) {
					let v461 = (v425 + bitcast<f32>(signature_[1u].y));
					let v462 = bitcast<f32>(signature_[6u].z);
					let v463 = bitcast<f32>(signature_[6u].w);
					let v464 = bitcast<f32>(signature_[7u].x);
					let v465 = (((v462 * v462) + (v463 * v463)) + (v464 * v464));
					var v466 = f32();
					var v467 = f32();
					var v468 = f32();
					var v469 = f32();
					var v470 = f32();
					var v471 = f32();
					var v472 = f32();
					var v473 = f32();
					var v474 = f32();
					var v475 = true;
					if (!((abs(v461) * v465) < 1e-20f)) {
						let v476 = sqrt(v465);
						let v477 = (v476 * (-v461));
						let v478 = (1f / v476);
						let v479 = (v462 * v478);
						let v480 = (v463 * v478);
						let v481 = (v464 * v478);
						let v482 = (abs(v477) < 0.03f);
						var v483 = f32();
						var v484 = true;
						if (!v482) {
							v483 = sin(v477);
							v484 = false;
						}
						var v485 = v483;
						if v484 {
							v485 = (v477 * (1f - ((v477 * v477) / 6f)));
						}
						let v486 = select((1f - cos(v477)), (v477 * (v485 * 0.5f)), v482);
						let v487 = bitcast<f32>(signature_[2u].w);
						let v488 = bitcast<f32>(signature_[3u].x);
						let v489 = bitcast<f32>(signature_[3u].y);
						let v490 = ((v480 * v489) - (v481 * v488));
						let v491 = ((v481 * v487) - (v479 * v489));
						let v492 = ((v479 * v488) - (v480 * v487));
						let v493 = bitcast<f32>(signature_[3u].z);
						let v494 = bitcast<f32>(signature_[3u].w);
						let v495 = bitcast<f32>(signature_[4u].x);
						let v496 = ((v480 * v495) - (v481 * v494));
						let v497 = ((v481 * v493) - (v479 * v495));
						let v498 = ((v479 * v494) - (v480 * v493));
						let v499 = bitcast<f32>(signature_[4u].y);
						let v500 = bitcast<f32>(signature_[4u].z);
						let v501 = bitcast<f32>(signature_[4u].w);
						let v502 = ((v480 * v501) - (v481 * v500));
						let v503 = ((v481 * v499) - (v479 * v501));
						let v504 = ((v479 * v500) - (v480 * v499));
						v466 = ((v501 + (v485 * v504)) + (v486 * ((v479 * v503) - (v480 * v502))));
						v467 = ((v500 + (v485 * v503)) + (v486 * ((v481 * v502) - (v479 * v504))));
						v468 = ((v499 + (v485 * v502)) + (v486 * ((v480 * v504) - (v481 * v503))));
						v469 = ((v495 + (v485 * v498)) + (v486 * ((v479 * v497) - (v480 * v496))));
						v470 = ((v494 + (v485 * v497)) + (v486 * ((v481 * v496) - (v479 * v498))));
						v471 = ((v493 + (v485 * v496)) + (v486 * ((v480 * v498) - (v481 * v497))));
						v472 = ((v487 + (v485 * v490)) + (v486 * ((v480 * v492) - (v481 * v491))));
						v473 = ((v488 + (v485 * v491)) + (v486 * ((v481 * v490) - (v479 * v492))));
						v474 = ((v489 + (v485 * v492)) + (v486 * ((v479 * v491) - (v480 * v490))));
						v475 = false;
					}
					var v505 = v474;
					var v506 = v473;
					var v507 = v472;
					var v508 = v471;
					var v509 = v470;
					var v510 = v469;
					var v511 = v468;
					var v512 = v467;
					var v513 = v466;
					if v475 {
						v505 = bitcast<f32>(signature_[3u].y);
						v506 = bitcast<f32>(signature_[3u].x);
						v507 = bitcast<f32>(signature_[2u].w);
						v508 = bitcast<f32>(signature_[3u].z);
						v509 = bitcast<f32>(signature_[3u].w);
						v510 = bitcast<f32>(signature_[4u].x);
						v511 = bitcast<f32>(signature_[4u].y);
						v512 = bitcast<f32>(signature_[4u].z);
						v513 = bitcast<f32>(signature_[4u].w);
					}
					let v514 = (v25 - (bitcast<f32>(signature_[5u].x) - (v461 * bitcast<f32>(signature_[5u].w))));
					let v515 = (v26 - (bitcast<f32>(signature_[5u].y) - (v461 * bitcast<f32>(signature_[6u].x))));
					let v516 = (v27 - (bitcast<f32>(signature_[5u].z) - (v461 * bitcast<f32>(signature_[6u].y))));
					let v517 = (((v507 * v514) + (v506 * v515)) + (v505 * v516));
					let v518 = (((v508 * v514) + (v509 * v515)) + (v510 * v516));
					let v519 = (((v511 * v514) + (v512 * v515)) + (v513 * v516));
					let v520 = (bitcast<f32>(signature_[7u].y) - v459);
					let v521 = (bitcast<f32>(signature_[7u].z) - v459);
					let v522 = (bitcast<f32>(signature_[7u].w) - v459);
					var v523 = 0u;
					if (max(max((abs(v517) - v520), (abs(v518) - v521)), (abs(v519) - v522)) > 0f) {
						let v524 = ((((select(0u, 2u, (v518 > v521)) | u32((v518 < (-v521)))) << 2u) | (select(0u, 2u, (v517 > v520)) | u32((v517 < (-v520))))) | ((select(0u, 2u, (v519 > v522)) | u32((v519 < (-v522)))) << 4u));
						v523 = v524;
					}
					v460 = v523;
				}
				var v525 = 3e+38f;
				var v526 = 0f;
				var v527 = 0f;
				var v528 = 0f;
				if (v460 != 0u) {
					let v529 = (v425 + bitcast<f32>(signature_[1u].y));
					let v530 = bitcast<f32>(signature_[6u].z);
					let v531 = bitcast<f32>(signature_[6u].w);
					let v532 = bitcast<f32>(signature_[7u].x);
					let v533 = (((v530 * v530) + (v531 * v531)) + (v532 * v532));
					var v534 = f32();
					var v535 = f32();
					var v536 = f32();
					var v537 = f32();
					var v538 = f32();
					var v539 = f32();
					var v540 = f32();
					var v541 = f32();
					var v542 = f32();
					var v543 = true;
					if (!((abs(v529) * v533) < 1e-20f)) {
						let v544 = sqrt(v533);
						let v545 = (v544 * (-v529));
						let v546 = (1f / v544);
						let v547 = (v530 * v546);
						let v548 = (v531 * v546);
						let v549 = (v532 * v546);
						let v550 = (abs(v545) < 0.03f);
						var v551 = f32();
						var v552 = true;
						if (!v550) {
							v551 = sin(v545);
							v552 = false;
						}
						var v553 = v551;
						if v552 {
							v553 = (v545 * (1f - ((v545 * v545) / 6f)));
						}
						let v554 = select((1f - cos(v545)), (v545 * (v553 * 0.5f)), v550);
						let v555 = bitcast<f32>(signature_[2u].w);
						let v556 = bitcast<f32>(signature_[3u].x);
						let v557 = bitcast<f32>(signature_[3u].y);
						let v558 = ((v548 * v557) - (v549 * v556));
						let v559 = ((v549 * v555) - (v547 * v557));
						let v560 = ((v547 * v556) - (v548 * v555));
						let v561 = bitcast<f32>(signature_[3u].z);
						let v562 = bitcast<f32>(signature_[3u].w);
						let v563 = bitcast<f32>(signature_[4u].x);
						let v564 = ((v548 * v563) - (v549 * v562));
						let v565 = ((v549 * v561) - (v547 * v563));
						let v566 = ((v547 * v562) - (v548 * v561));
						let v567 = bitcast<f32>(signature_[4u].y);
						let v568 = bitcast<f32>(signature_[4u].z);
						let v569 = bitcast<f32>(signature_[4u].w);
						let v570 = ((v548 * v569) - (v549 * v568));
						let v571 = ((v549 * v567) - (v547 * v569));
						let v572 = ((v547 * v568) - (v548 * v567));
						v534 = ((v569 + (v553 * v572)) + (v554 * ((v547 * v571) - (v548 * v570))));
						v535 = ((v568 + (v553 * v571)) + (v554 * ((v549 * v570) - (v547 * v572))));
						v536 = ((v567 + (v553 * v570)) + (v554 * ((v548 * v572) - (v549 * v571))));
						v537 = ((v563 + (v553 * v566)) + (v554 * ((v547 * v565) - (v548 * v564))));
						v538 = ((v562 + (v553 * v565)) + (v554 * ((v549 * v564) - (v547 * v566))));
						v539 = ((v561 + (v553 * v564)) + (v554 * ((v548 * v566) - (v549 * v565))));
						v540 = ((v555 + (v553 * v558)) + (v554 * ((v548 * v560) - (v549 * v559))));
						v541 = ((v556 + (v553 * v559)) + (v554 * ((v549 * v558) - (v547 * v560))));
						v542 = ((v557 + (v553 * v560)) + (v554 * ((v547 * v559) - (v548 * v558))));
						v543 = false;
					}
					var v573 = v542;
					var v574 = v541;
					var v575 = v540;
					var v576 = v539;
					var v577 = v538;
					var v578 = v537;
					var v579 = v536;
					var v580 = v535;
					var v581 = v534;
					if v543 {
						v573 = bitcast<f32>(signature_[3u].y);
						v574 = bitcast<f32>(signature_[3u].x);
						v575 = bitcast<f32>(signature_[2u].w);
						v576 = bitcast<f32>(signature_[3u].z);
						v577 = bitcast<f32>(signature_[3u].w);
						v578 = bitcast<f32>(signature_[4u].x);
						v579 = bitcast<f32>(signature_[4u].y);
						v580 = bitcast<f32>(signature_[4u].z);
						v581 = bitcast<f32>(signature_[4u].w);
					}
					let v582 = (v25 - (bitcast<f32>(signature_[5u].x) - (v529 * bitcast<f32>(signature_[5u].w))));
					let v583 = (v26 - (bitcast<f32>(signature_[5u].y) - (v529 * bitcast<f32>(signature_[6u].x))));
					let v584 = (v27 - (bitcast<f32>(signature_[5u].z) - (v529 * bitcast<f32>(signature_[6u].y))));
					let v585 = (((v575 * v582) + (v574 * v583)) + (v573 * v584));
					let v586 = (((v576 * v582) + (v577 * v583)) + (v578 * v584));
					let v587 = (((v579 * v582) + (v580 * v583)) + (v581 * v584));
					let v588 = bitcast<f32>(signature_[7u].y);
					let v589 = bitcast<f32>(signature_[7u].z);
					let v590 = bitcast<f32>(signature_[7u].w);
					var v591 = v460;
					var v592 = 3e+38f;
					var v593 = 0f;
					var v594 = 0f;
					var v595 = 0f;
					var v596 = f32();
					var v597 = f32();
					var v598 = f32();
					var v599 = f32();
					loop {
						let v600 = v591;
						let v601 = v592;
						let v602 = v593;
						let v603 = v594;
						let v604 = v595;
						let v605 = countTrailingZeros(v600);
						let v606 = select(0f, 1f, (v605 < 2u));
						let v607 = select(0f, 1f, ((v605 & 30u) == 2u));
						let v608 = select(0f, 1f, (v605 > 3u));
						let v609 = ((v605 & 1u) == 0u);
						let v610 = select((-v608), v608, v609);
						let v611 = select((-v607), v607, v609);
						let v612 = select((-v606), v606, v609);
						let v613 = (((v590 * v608) + ((v588 * v606) + (v589 * v607))) + ((v587 * v610) + ((v585 * v612) + (v586 * v611))));
						var v614 = v604;
						var v615 = v603;
						var v616 = v602;
						var v617 = v601;
						if (v613 < v601) {
							v614 = ((v579 * v610) + ((v575 * v612) + (v576 * v611)));
							v615 = ((v580 * v610) + ((v574 * v612) + (v577 * v611)));
							v616 = ((v581 * v610) + ((v573 * v612) + (v578 * v611)));
							v617 = v613;
						}
						let v618 = ((v600 + 4294967295u) & v600);
						if (v618 == 0u) {
							v596 = v614;
							v597 = v615;
							v598 = v616;
							v599 = v617;
							break;
						}
						else {
							v591 = v618;
							v592 = v617;
							v593 = v616;
							v594 = v615;
							v595 = v614;
							continue;
						}
					}
					v525 = v599;
					v526 = v598;
					v527 = v597;
					v528 = v596;
				}
				let v619 = signature_[19u].z;
				var v620 = 0u;
				var v621 = 0u;
				var v622 = 0u;
				if (signature_[19u].w != 0u) {
					let v623 = v619 * 2u + v6;
					let v624 = signature_[20u].x;
					let v625 = v624 + v6 * 2u;
					let v626 = nearby_[v623];
					v620 = v626.x;
					v621 = signature_[18u].x;
					v622 = v625;
				}
				var v627 = 3145725u;
				var v628 = 4294967295u;
				var v629 = v525;
				var v630 = v526;
				var v631 = v527;
				var v632 = v528;
				if (v620 != 0u) {
					let v633 = signature_[13u].x;
					var v634 = 0u;
					var v635 = 0u;
					var v636 = 4294967295u;
					var v637 = v525;
					var v638 = v526;
					var v639 = v527;
					var v640 = v528;
					var v641 = f32();
					var v642 = f32();
					var v643 = f32();
					var v644 = f32();
					var v645 = u32();
					var v646 = u32();
					loop {
						let v647 = v634;
						let v648 = v635;
						let v649 = v636;
						let v650 = v637;
						let v651 = v638;
						let v652 = v639;
						let v653 = v640;
						let v654 = v622 + (v647 * v621) * 2u;
						let v655 = contacts_[v654];
						let v656 = bitcast<f32>(v655.x);
						let v657 = bitcast<f32>(v655.y);
						let v658 = bitcast<f32>(v655.z);
						let v659 = bitcast<f32>(v655.w);
						var v660 = v653;
						var v661 = v652;
						var v662 = v651;
						var v663 = v650;
						var v664 = v649;
						var v665 = v648;
						if (!(v659 >= v650)) {
							let v666 = contacts_[v654 + 1u];
							let v667 = (v666.w & 4095u);
							let v668 = v633 + v667 * 27u;
							let v669 = colliders_[v668 + 24u];
							var v670 = v648;
							var v671 = v649;
							var v672 = v650;
							var v673 = v651;
							var v674 = v652;
							var v675 = v653;
							if (!(bitcast<f32>(v669.x) == 0f)) {
								v670 = (v666.w >> 12u);
								v671 = v667;
								v672 = v659;
								v673 = v658;
								v674 = v657;
								v675 = v656;
							}
							v660 = v675;
							v661 = v674;
							v662 = v673;
							v663 = v672;
							v664 = v671;
							v665 = v670;
						}
						let v676 = (v647 + 1u);
						if (v676 == v620) {
							v641 = v660;
							v642 = v661;
							v643 = v662;
							v644 = v663;
							v645 = v664;
							v646 = v665;
							break;
						}
						else {
							v634 = v676;
							v635 = v665;
							v636 = v664;
							v637 = v663;
							v638 = v662;
							v639 = v661;
							v640 = v660;
							continue;
						}
					}
					v627 = (((v645 >> 12u) | v646) * 3u);
					v628 = v645;
					v629 = v644;
					v630 = v643;
					v631 = v642;
					v632 = v641;
				}
				let v677 = min(max(((1.25f - ((v629 * 0.5f) / v402)) * 1.3333334f), 0f), 1f);
				var v678 = f32();
				var v679 = f32();
				var v680 = f32();
				var v681 = u32();
				var v682 = f32();
				var v683 = f32();
				var v684 = f32();
				var v685 = true;
				if (!(v677 == 0f)) {
					let v686 = ((v402 * (v451 * 2f)) / v425);
					let v687 = (v628 == 4294967295u);
					let v688 = (!v687);
					var v689 = f32();
					var v690 = f32();
					var v691 = f32();
					var v692 = true;
					if (!select(v687, true, (signature_[13u].z == 0u))) {
						let v693 = signature_[13u].x;
						let v694 = v693 + v628 * 27u;
						let v695 = colliders_[v694 + 22u];
						let v696 = colliders_[v694 + 23u];
						let v697 = bitcast<f32>(v696.y);
						let v698 = bitcast<f32>(v696.z);
						let v699 = bitcast<f32>(v696.w);
						let v700 = colliders_[v694 + 21u];
						let v701 = (v25 - bitcast<f32>(v700.w));
						let v702 = (v26 - bitcast<f32>(v695.x));
						let v703 = (v27 - bitcast<f32>(v695.y));
						let v704 = (bitcast<f32>(v695.z) + ((v698 * v703) - (v699 * v702)));
						let v705 = (bitcast<f32>(v695.w) + ((v699 * v701) - (v697 * v703)));
						let v706 = (bitcast<f32>(v696.x) + ((v697 * v702) - (v698 * v701)));
						let v707 = colliders_[v694 + 2u];
						var v708 = 0f;
						var v709 = 0f;
						var v710 = 0f;
						if (!(bitcast<f32>(v707.z) == 0f)) {
							let v711 = colliders_[v694 + 19u];
							let v712 = bitcast<f32>(v711.z);
							let v713 = bitcast<f32>(v711.w);
							let v714 = colliders_[v694 + 20u];
							let v715 = bitcast<f32>(v714.x);
							let v716 = (((v701 * v712) + (v702 * v713)) + (v703 * v715));
							let v717 = bitcast<f32>(v714.y);
							let v718 = bitcast<f32>(v714.z);
							let v719 = bitcast<f32>(v714.w);
							let v720 = (((v701 * v717) + (v702 * v718)) + (v703 * v719));
							let v721 = colliders_[v694 + 21u];
							let v722 = bitcast<f32>(v721.x);
							let v723 = bitcast<f32>(v721.y);
							let v724 = bitcast<f32>(v721.z);
							let v725 = (((v701 * v722) + (v702 * v723)) + (v703 * v724));
							let v726 = colliders_[v694 + 2u];
							let v727 = bitcast<f32>(v726.w);
							let v728 = colliders_[v694];
							let v729 = v728.z + v627;
							let v730 = pool_[v729];
							let v731 = bitcast<f32>(v730.x);
							let v732 = bitcast<f32>(v730.y);
							let v733 = bitcast<f32>(v730.z);
							let v734 = pool_[v729 + 1u];
							let v735 = bitcast<f32>(v734.x);
							let v736 = bitcast<f32>(v734.y);
							let v737 = bitcast<f32>(v734.z);
							let v738 = pool_[v729 + 2u];
							let v739 = bitcast<f32>(v738.x);
							let v740 = bitcast<f32>(v738.y);
							let v741 = bitcast<f32>(v738.z);
							var v742 = v731;
							var v743 = v732;
							var v744 = v733;
							var v745 = v735;
							var v746 = v736;
							var v747 = v737;
							var v748 = v739;
							var v749 = v740;
							var v750 = v741;
							if (!(v727 == 0f)) {
								let v751 = colliders_[v694 + 2u];
								let v752 = v751.x + v627;
								let v753 = pool_[v752];
								let v754 = pool_[v752 + 1u];
								let v755 = pool_[v752 + 2u];
								v742 = (v731 - (v727 * bitcast<f32>(v753.x)));
								v743 = (v732 - (v727 * bitcast<f32>(v753.y)));
								v744 = (v733 - (v727 * bitcast<f32>(v753.z)));
								v745 = (v735 - (v727 * bitcast<f32>(v754.x)));
								v746 = (v736 - (v727 * bitcast<f32>(v754.y)));
								v747 = (v737 - (v727 * bitcast<f32>(v754.z)));
								v748 = (v739 - (v727 * bitcast<f32>(v755.x)));
								v749 = (v740 - (v727 * bitcast<f32>(v755.y)));
								v750 = (v741 - (v727 * bitcast<f32>(v755.z)));
							}
							let v756 = colliders_[v694 + 7u];
							let v757 = colliders_[v694 + 8u];
							let v758 = colliders_[v694 + 9u];
							let v759 = (((v716 * bitcast<f32>(v756.y)) + (v720 * bitcast<f32>(v757.x))) + (v725 * bitcast<f32>(v757.w)));
							let v760 = (((v716 * bitcast<f32>(v756.z)) + (v720 * bitcast<f32>(v757.y))) + (v725 * bitcast<f32>(v758.x)));
							let v761 = (((v716 * bitcast<f32>(v756.w)) + (v720 * bitcast<f32>(v757.z))) + (v725 * bitcast<f32>(v758.y)));
							let v762 = (v745 - v742);
							let v763 = (v746 - v743);
							let v764 = (v747 - v744);
							let v765 = (v748 - v742);
							let v766 = (v749 - v743);
							let v767 = (v750 - v744);
							let v768 = ((v763 * v767) - (v764 * v766));
							let v769 = ((v764 * v765) - (v762 * v767));
							let v770 = ((v762 * v766) - (v763 * v765));
							let v771 = (v742 - v759);
							let v772 = (v743 - v760);
							let v773 = (v744 - v761);
							let v774 = (v745 - v759);
							let v775 = (v746 - v760);
							let v776 = (v747 - v761);
							let v777 = (v748 - v759);
							let v778 = (v749 - v760);
							let v779 = (v750 - v761);
							let v780 = max(((v770 * ((v774 * v778) - (v777 * v775))) + ((v768 * ((v775 * v779) - (v778 * v776))) + (v769 * ((v777 * v776) - (v774 * v779))))), 1e-30f);
							let v781 = max(((v770 * ((v777 * v772) - (v771 * v778))) + ((v768 * ((v778 * v773) - (v772 * v779))) + (v769 * ((v771 * v779) - (v777 * v773))))), 1e-30f);
							let v782 = max(((v770 * ((v771 * v775) - (v774 * v772))) + ((v768 * ((v772 * v776) - (v775 * v773))) + (v769 * ((v774 * v773) - (v771 * v776))))), 1e-30f);
							let v783 = (1f / (v782 + (v780 + v781)));
							let v784 = (v780 * v783);
							let v785 = (v781 * v783);
							let v786 = (v782 * v783);
							let v787 = colliders_[v694 + 2u];
							let v788 = v787.x + v627;
							let v789 = pool_[v788];
							let v790 = pool_[v788 + 1u];
							let v791 = pool_[v788 + 2u];
							let v792 = ((bitcast<f32>(v791.x) * v786) + ((bitcast<f32>(v789.x) * v784) + (bitcast<f32>(v790.x) * v785)));
							let v793 = ((bitcast<f32>(v791.y) * v786) + ((bitcast<f32>(v789.y) * v784) + (bitcast<f32>(v790.y) * v785)));
							let v794 = ((bitcast<f32>(v791.z) * v786) + ((bitcast<f32>(v789.z) * v784) + (bitcast<f32>(v790.z) * v785)));
							let v795 = colliders_[v694 + 5u];
							let v796 = colliders_[v694 + 6u];
							let v797 = (((bitcast<f32>(v795.x) * v792) + (bitcast<f32>(v795.w) * v793)) + (v794 * bitcast<f32>(v796.z)));
							let v798 = (((bitcast<f32>(v795.y) * v792) + (bitcast<f32>(v796.x) * v793)) + (v794 * bitcast<f32>(v796.w)));
							let v799 = (((bitcast<f32>(v795.z) * v792) + (bitcast<f32>(v796.y) * v793)) + (v794 * bitcast<f32>(v756.x)));
							v708 = (((v715 * v797) + (v719 * v798)) + (v724 * v799));
							v709 = (((v713 * v797) + (v718 * v798)) + (v723 * v799));
							v710 = (((v712 * v797) + (v717 * v798)) + (v722 * v799));
						}
						v689 = (v706 + v708);
						v690 = (v705 + v709);
						v691 = (v704 + v710);
						v692 = false;
					}
					var v800 = v691;
					var v801 = v690;
					var v802 = v689;
					if v692 {
						let v803 = (v425 + bitcast<f32>(signature_[1u].y));
						let v804 = bitcast<f32>(signature_[6u].z);
						let v805 = bitcast<f32>(signature_[6u].w);
						let v806 = bitcast<f32>(signature_[7u].x);
						let v807 = bitcast<f32>(signature_[5u].w);
						let v808 = bitcast<f32>(signature_[6u].x);
						let v809 = bitcast<f32>(signature_[6u].y);
						let v810 = (v25 - (bitcast<f32>(signature_[5u].x) - (v803 * v807)));
						let v811 = (v26 - (bitcast<f32>(signature_[5u].y) - (v803 * v808)));
						let v812 = (v27 - (bitcast<f32>(signature_[5u].z) - (v803 * v809)));
						v800 = (v807 + ((v805 * v812) - (v806 * v811)));
						v801 = (v808 + ((v806 * v810) - (v804 * v812)));
						v802 = (v809 + ((v804 * v811) - (v805 * v810)));
					}
					let v813 = (v12 - v800);
					let v814 = (v13 - v801);
					let v815 = (v14 - v802);
					var v816 = true;
					if v688 {
						let v817 = signature_[13u].x;
						let v818 = v817 + v628 * 27u;
						let v819 = colliders_[v818 + 24u];
						v816 = (bitcast<f32>(v819.x) < 0f);
					}
					let v820 = (((v632 * v813) + (v631 * v814)) + (v630 * v815));
					let v821 = rheologies_[v17 + 1u];
					let v822 = (!(v405 >= bitcast<f32>(v821.w)));
					let v823 = (v42.w | 2u);
					let v824 = select(v823, v42.w, v822);
					let v825 = rheologies_[v17 + 2u];
					let v826 = select((v677 * bitcast<f32>(v825.y)), 0f, ((v824 & 2u) == 0u));
					var v827 = 0f;
					var v828 = v826;
					if v816 {
						var v829 = f32();
						var v830 = f32();
						var v831 = true;
						if (!select((materials_[v21 + 4u].w == 2u), true, (materials_[v21 + 4u].x != 0u))) {
							let v832 = ((v677 * (v417 * pow(max((sqrt((((v813 * v813) + (v814 * v814)) + (v815 * v815))) / v402), 1e-06f), (v418 + (-1f))))) / v402);
							v829 = max((v416 * v677), v826);
							v830 = (v832 / ((v686 * 0.75f) + v832));
							v831 = false;
						}
						var v833 = v829;
						var v834 = v830;
						if v831 {
							let v835 = rheologies_[v17 + 2u];
							let v836 = ((v405 * v677) + (v686 * (min(max((11f - ((v629 * 1e+01f) / v402)), 0f), 1f) * max(((-v820) - (v425 * (((v456 * v632) + (v457 * v631)) + (v458 * v630)))), 0f))));
							v833 = (v826 + (v836 * bitcast<f32>(v835.z)));
							v834 = 0f;
						}
						v827 = v834;
						v828 = v833;
					}
					let v837 = rheologies_[v17 + 2u];
					let v838 = bitcast<f32>(v837.w);
					let v839 = (1f / v838);
					let v840 = (v686 * 0.5f);
					let v841 = ((v38 * v839) - (v840 * v813));
					let v842 = ((v39 * v839) - (v840 * v814));
					let v843 = ((v40 * v839) - (v840 * v815));
					let v844 = (v686 * 0.25f);
					let v845 = (v841 - (v844 * v813));
					let v846 = (v842 - (v844 * v814));
					let v847 = (v843 - (v844 * v815));
					let v848 = ((v630 * v847) + ((v632 * v845) + (v631 * v846)));
					let v849 = (v845 - (v632 * v848));
					let v850 = (v846 - (v631 * v848));
					let v851 = (v847 - (v630 * v848));
					let v852 = sqrt(((v851 * v851) + ((v849 * v849) + (v850 * v850))));
					let v853 = select(1f, ((v828 + (v827 * (v852 - v828))) / v852), (v852 > v828));
					let v854 = (v848 < 0f);
					var v855 = f32();
					var v856 = true;
					if (!v854) {
						var v857 = 0f;
						if (v822 & select((materials_[v21 + 4u].w == 2u), true, (materials_[v21 + 4u].x != 0u))) {
							var v858 = 1f;
							if (v848 > v826) {
								v858 = ((v826 + ((v848 - v826) * 0f)) / v848);
							}
							v857 = v858;
						}
						v855 = v857;
						v856 = false;
					}
					var v859 = v855;
					if v856 {
						let v860 = (-v848);
						var v861 = 1f;
						if (v826 < v860) {
							v861 = ((v826 + (v827 * (v860 - v826))) / v860);
						}
						v859 = v861;
					}
					let v862 = select(v823, select(v824, (v824 & 4294967293u), ((v853 < 1f) | (v854 & (v859 < 1f)))), v822);
					let v863 = (v859 - v853);
					let v864 = (((v630 * v843) + ((v632 * v841) + (v631 * v842))) * v863);
					let v865 = (v838 * min(max(((v841 * v853) + (v632 * v864)), (-1e+15f)), 1e+15f));
					let v866 = (v838 * min(max(((v842 * v853) + (v631 * v864)), (-1e+15f)), 1e+15f));
					let v867 = (v838 * min(max(((v843 * v853) + (v630 * v864)), (-1e+15f)), 1e+15f));
					let v868 = (v848 * v863);
					let v869 = (1f / v686);
					let v870 = (v869 * ((v845 * v853) + (v632 * v868)));
					let v871 = (v869 * ((v846 * v853) + (v631 * v868)));
					let v872 = (v869 * ((v847 * v853) + (v630 * v868)));
					let v873 = (v451 * v870);
					let v874 = (v451 * v871);
					let v875 = (v451 * v872);
					if v688 {
						let v876 = signature_[13u].x;
						let v877 = v876 + v628 * 27u;
						let v878 = colliders_[v877 + 24u];
						let v879 = bitcast<f32>(v878.z);
						if (!(v879 == 0f)) {
							if (!(((v875 * v875) + ((v873 * v873) + (v874 * v874))) == 0f)) {
								let v880 = colliders_[v877 + 21u];
								let v881 = colliders_[v877 + 22u];
								let v882 = (v25 - bitcast<f32>(v880.w));
								let v883 = (v26 - bitcast<f32>(v881.x));
								let v884 = (v27 - bitcast<f32>(v881.y));
								let v885 = (1f / v879);
								let v886 = (v885 * ((v874 * v884) - (v875 * v883)));
								let v887 = (v885 * ((v875 * v882) - (v873 * v884)));
								let v888 = (v885 * ((v873 * v883) - (v874 * v882)));
								let v889 = signature_[15u].x;
								let v890 = v889 * 2u + v628 * 31u;
								let v891 = wide_from_float(min(max((v873 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v892 = u32(atomicAdd(&impulse_sums_[v890 * 2u], u32(v891.x)));
								let v893 = (u32((v892 > (v891.x ^ 4294967295u))) + vec2u(v891.y >> 0u, 0u).x);
								if (v893 != 0u) {
									atomicAdd(&impulse_sums_[v890 * 2u + 1u], u32(v893));
								}
								let v894 = wide_from_float(min(max((v874 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v895 = u32(atomicAdd(&impulse_sums_[v890 * 2u + 2u], u32(v894.x)));
								let v896 = (u32((v895 > (v894.x ^ 4294967295u))) + vec2u(v894.y >> 0u, 0u).x);
								if (v896 != 0u) {
									atomicAdd(&impulse_sums_[v890 * 2u + 3u], u32(v896));
								}
								let v897 = wide_from_float(min(max((v875 * (-16777216f)), (-1e+15f)), 1e+15f));
								let v898 = u32(atomicAdd(&impulse_sums_[v890 * 2u + 4u], u32(v897.x)));
								let v899 = (u32((v898 > (v897.x ^ 4294967295u))) + vec2u(v897.y >> 0u, 0u).x);
								if (v899 != 0u) {
									atomicAdd(&impulse_sums_[v890 * 2u + 5u], u32(v899));
								}
								let v900 = wide_from_float(min(max((v886 * 16777216f), (-1e+15f)), 1e+15f));
								let v901 = u32(atomicAdd(&impulse_sums_[v890 * 2u + 6u], u32(v900.x)));
								let v902 = (u32((v901 > (v900.x ^ 4294967295u))) + vec2u(v900.y >> 0u, 0u).x);
								if (v902 != 0u) {
									atomicAdd(&impulse_sums_[v890 * 2u + 7u], u32(v902));
								}
								let v903 = wide_from_float(min(max((v887 * 16777216f), (-1e+15f)), 1e+15f));
								let v904 = u32(atomicAdd(&impulse_sums_[v890 * 2u + 8u], u32(v903.x)));
								let v905 = (u32((v904 > (v903.x ^ 4294967295u))) + vec2u(v903.y >> 0u, 0u).x);
								if (v905 != 0u) {
									atomicAdd(&impulse_sums_[v890 * 2u + 9u], u32(v905));
								}
								let v906 = wide_from_float(min(max((v888 * 16777216f), (-1e+15f)), 1e+15f));
								let v907 = u32(atomicAdd(&impulse_sums_[v890 * 2u + 10u], u32(v906.x)));
								let v908 = (u32((v907 > (v906.x ^ 4294967295u))) + vec2u(v906.y >> 0u, 0u).x);
								if (v908 != 0u) {
									atomicAdd(&impulse_sums_[v890 * 2u + 11u], u32(v908));
								}
							}
						}
						let v909 = colliders_[v877 + 24u];
						if (v909.w != 4294967295u) {
							let v910 = (v853 * bitcast<f32>(materials_[v21 + 1u].x));
							let v911 = signature_[14u].x;
							let v912 = v911 * 2u + v909.w * 77u;
							let v913 = bodies_[v912 + 4u];
							let v914 = bodies_[v912 + 5u];
							let v915 = (v25 - bitcast<f32>(v913.y));
							let v916 = (v26 - bitcast<f32>(v914.x));
							let v917 = (v27 - bitcast<f32>(v914.y));
							let v918 = bodies_[v912 + 66u];
							let v919 = (v916 * 0f);
							let v920 = (v917 * 0f);
							let v921 = (v919 - v920);
							let v922 = (v915 * 0f);
							let v923 = (v917 - v922);
							let v924 = (v922 - v916);
							let v925 = bitcast<f32>(v918.y);
							let v926 = bodies_[v912 + 67u];
							let v927 = bitcast<f32>(v926.x);
							let v928 = bitcast<f32>(v926.y);
							let v929 = bodies_[v912 + 68u];
							let v930 = bitcast<f32>(v929.x);
							let v931 = bitcast<f32>(v929.y);
							let v932 = bodies_[v912 + 69u];
							let v933 = bitcast<f32>(v932.x);
							let v934 = bitcast<f32>(v932.y);
							let v935 = bodies_[v912 + 70u];
							let v936 = bitcast<f32>(v935.x);
							let v937 = bitcast<f32>(v935.y);
							let v938 = (((v921 * (((v925 * v921) + (v923 * v930)) + (v924 * v934))) + (v923 * (((v927 * v921) + (v923 * v931)) + (v924 * v936)))) + (v924 * (((v921 * v928) + (v923 * v933)) + (v924 * v937))));
							let v939 = (v919 - v917);
							let v940 = (v920 - v922);
							let v941 = (v915 - v919);
							let v942 = (((v939 * (((v925 * v939) + (v940 * v930)) + (v941 * v934))) + (v940 * (((v939 * v927) + (v940 * v931)) + (v941 * v936)))) + (v941 * (((v939 * v928) + (v940 * v933)) + (v941 * v937))));
							let v943 = (v916 - v920);
							let v944 = (v920 - v915);
							let v945 = (v922 - v919);
							let v946 = (((v943 * (((v925 * v943) + (v944 * v930)) + (v945 * v934))) + (v944 * (((v927 * v943) + (v944 * v931)) + (v945 * v936)))) + (v945 * (((v943 * v928) + (v944 * v933)) + (v945 * v937))));
							let v947 = signature_[15u].x;
							let v948 = v947 * 2u + v628 * 31u;
							let v949 = wide_from_float(min(max(((v910 * (bitcast<f32>(v918.x) + ((v946 + (v938 + v942)) * 0.33333334f))) * 16777216f), (-1e+15f)), 1e+15f));
							let v950 = u32(atomicAdd(&impulse_sums_[v948 * 2u + 12u], u32(v949.x)));
							let v951 = (u32((v950 > (v949.x ^ 4294967295u))) + vec2u(v949.y >> 0u, 0u).x);
							if (v951 != 0u) {
								atomicAdd(&impulse_sums_[v948 * 2u + 13u], u32(v951));
							}
							let v952 = wide_from_float(min(max((v910 * 16777216f), (-1e+15f)), 1e+15f));
							let v953 = u32(atomicAdd(&impulse_sums_[v948 * 2u + 14u], u32(v952.x)));
							let v954 = (u32((v953 > (v952.x ^ 4294967295u))) + vec2u(v952.y >> 0u, 0u).x);
							if (v954 != 0u) {
								atomicAdd(&impulse_sums_[v948 * 2u + 15u], u32(v954));
							}
						}
					}
					v678 = v872;
					v679 = v871;
					v680 = v870;
					v681 = v862;
					v682 = v867;
					v683 = v866;
					v684 = v865;
					v685 = false;
				}
				var v955 = v684;
				var v956 = v683;
				var v957 = v682;
				var v958 = v681;
				var v959 = v680;
				var v960 = v679;
				var v961 = v678;
				if v685 {
					v955 = 0f;
					v956 = 0f;
					v957 = 0f;
					v958 = (v42.w & 4294967293u);
					v959 = 0f;
					v960 = 0f;
					v961 = 0f;
				}
				bond_state_[v36] = vec4u(bitcast<u32>(v955), bitcast<u32>(v956), bitcast<u32>(v957), bitcast<u32>(v441));
				motion_[v10].x = bitcast<u32>(min(max(((v12 + (v425 * v453)) + v959), (-1e+15f)), 1e+15f));
				motion_[v10].y = bitcast<u32>(min(max(((v13 + (v425 * v454)) + v960), (-1e+15f)), 1e+15f));
				motion_[v10].z = bitcast<u32>(min(max(((v14 + (v425 * v455)) + v961), (-1e+15f)), 1e+15f));
				bond_state_[v36 + 1u] = vec4u(bitcast<u32>(v407), bitcast<u32>(v442), v42.z, v958);
				v19 = false;
			}
			if v19 {
				let v962 = signature_[23u].z;
				let v963 = v962 + v6;
				bond_traits_next_[v963] = vec4u(0u, 0u, 0u, 0u);
			}
		}
	}
}
